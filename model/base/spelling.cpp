#include "model/base/spelling.h"

#include "model/base/text.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>
#include <vector>

namespace tf {

namespace {

/// The fewest letters to add, drop, change or swap with a neighbour.
qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    std::vector<qsizetype> twoAbove = row;
    for (qsizetype i = 1; i <= from.size(); ++i) {
        twoAbove = std::exchange(above, row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            const qsizetype change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

QString nearestWord(const QString &word, const QStringList &known)
{
    QString nearest;
    qsizetype fewestEdits = word.size() > 4 ? 3 : 2;
    for (const QString &candidate : known) {
        if (std::abs(candidate.size() - word.size()) >= fewestEdits)
            continue;
        if (const qsizetype edits = editDistance(word.toLower(), candidate.toLower());
            edits < fewestEdits) {
            fewestEdits = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

QString foreignLetterHint(const QString &word)
{
    for (const QChar letter : word) {
        if (letter.script() == QChar::Script_Cyrillic)
            return Tr::tr("; its '%1' is a Cyrillic letter, not a Latin one").arg(letter);
        if (letter.script() == QChar::Script_Greek)
            return Tr::tr("; its '%1' is a Greek letter, not a Latin one").arg(letter);
    }
    return {};
}

QString unknownFieldWarning(const QString &key, const QStringList &known)
{
    return Tr::tr("the unknown field %1 was ignored").arg(quoted(key)) + spellingHint(key, known);
}

/// Reads one object by its layout.
class Respeller
{
public:
    Respeller(const KeyLayout &layout, QString place, Warnings *warnings)
        : m_layout(layout), m_place(std::move(place)), m_warnings(warnings)
    {}

    Expected<QJsonObject> read(const QJsonObject &object)
    {
        auto whole = fieldsOf(object, m_layout.own, m_place);
        for (auto list = m_layout.inItemsOf.begin(); whole && list != m_layout.inItemsOf.end();
             ++list) {
            if (!whole->value(list.key()).isArray())
                continue;
            const auto items = itemsOf(list.key(), whole->value(list.key()).toArray(), *list);
            if (!items)
                return items.error();
            whole->insert(list.key(), *items);
        }
        return whole;
    }

private:
    /// Whatever is no object is left for its reader to refuse.
    Expected<QJsonArray> itemsOf(const QString &key, const QJsonArray &given,
                                 const QStringList &known)
    {
        QJsonArray items;
        m_repeats.clear();
        for (const QJsonValueConstRef item : given) {
            const QString name = QString("%1[%2]").arg(key).arg(items.size());
            const auto fields = fieldsOf(item.toObject(), known, m_place + ": " + name);
            if (!fields)
                return fields.error().at(name);
            items << (item.isObject() ? QJsonValue(*fields) : QJsonValue(item));
        }
        return items;
    }

    Expected<QJsonObject> fieldsOf(const QJsonObject &object, const QStringList &known,
                                   const QString &place)
    {
        auto standard = withStandardKeys(object, known, nullptr);
        if (!standard)
            return standard;
        QJsonObject kept;
        for (auto field = standard->constBegin(); field != standard->constEnd(); ++field) {
            const QJsonValue value = field.value();
            if (!known.contains(field.key()))
                warnOf(field.key(), known, place);
            else
                kept.insert(field.key(),
                            value.isString() ? value.toString().trimmed().toLower() : value);
        }
        return kept;
    }

    void warnOf(const QString &key, const QStringList &known, const QString &place)
    {
        // One slip that is made all down a list must not crowd the others out.
        constexpr int mostRepeats = 3;
        constexpr qsizetype mostInAll = 30;
        if (!m_warnings || m_warnings->size() >= mostInAll || ++m_repeats[key] > mostRepeats)
            return;
        const auto hasKey = [&](const QStringList &keys) {
            return keys.contains(key.trimmed(), Qt::CaseInsensitive);
        };
        const bool isReal = hasKey(m_layout.own) || std::ranges::any_of(m_layout.inItemsOf, hasKey);
        *m_warnings << place + ": "
                           + (isReal ? Tr::tr("the field %1 does not belong here, and was ignored; "
                                              "the fields here are %2")
                                           .arg(quoted(key), known.join(", "))
                                     : unknownFieldWarning(key, known));
    }

    const KeyLayout &m_layout;
    QString m_place;
    Warnings *m_warnings;
    QMap<QString, int> m_repeats;
};

} // namespace

QString spellingHint(const QString &word, const QStringList &known)
{
    if (QString hint = foreignLetterHint(word); !hint.isEmpty())
        return hint;
    const QString nearest = nearestWord(word.trimmed(), known);
    return nearest.isEmpty() ? QString() : Tr::tr("; did you mean '%1'?").arg(nearest);
}

Expected<QJsonObject> withStandardKeys(const QJsonObject &object, const QStringList &known,
                                       Warnings *warnings)
{
    constexpr qsizetype mostWarnings = 10;
    QJsonObject standard = object;
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString key = field.key();
        if (known.contains(key))
            continue;
        const auto same = std::ranges::find_if(known, [&](const QString &candidate) {
            return candidate.compare(key.trimmed(), Qt::CaseInsensitive) == 0;
        });
        if (same == known.end()) {
            if (warnings && warnings->size() < mostWarnings)
                *warnings << unknownFieldWarning(key, known);
            continue;
        }
        if (standard.contains(*same) && standard.value(*same) != field.value())
            return Error{Tr::tr("'%1' is given twice, once as %2").arg(*same, quoted(key))};
        standard.remove(key);
        standard.insert(*same, field.value());
    }
    return standard;
}

Expected<QJsonObject> inStandardSpelling(const QJsonObject &object, const KeyLayout &layout,
                                         const QString &place, Warnings *warnings)
{
    return Respeller(layout, place, warnings).read(object);
}

} // namespace tf
