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

Expected<QJsonValue> respelt(const QJsonValue &value, const QStringList &known, Warnings *warnings)
{
    if (value.isString())
        return QJsonValue(value.toString().trimmed().toLower());
    if (value.isObject()) {
        const auto object = inStandardSpelling(value.toObject(), known, warnings);
        return object ? Expected<QJsonValue>(*object) : object.error();
    }
    if (!value.isArray())
        return value;

    QJsonArray items;
    for (const QJsonValueConstRef item : value.toArray()) {
        const auto standard = respelt(item, known, warnings);
        if (!standard)
            return standard.error();
        items << *standard;
    }
    return QJsonValue(items);
}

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
                *warnings << Tr::tr("the unknown field %1 was ignored").arg(quoted(key))
                                 + spellingHint(key, known);
            continue;
        }
        if (standard.contains(*same) && standard.value(*same) != field.value())
            return Error{Tr::tr("'%1' is given twice, once as %2").arg(*same, quoted(key))};
        standard.remove(key);
        standard.insert(*same, field.value());
    }
    return standard;
}

Expected<QJsonObject> inStandardSpelling(const QJsonObject &object, const QStringList &known,
                                         Warnings *warnings)
{
    auto standard = withStandardKeys(object, known, warnings);
    if (!standard)
        return standard;
    QJsonObject read;
    for (auto field = standard->constBegin(); field != standard->constEnd(); ++field) {
        if (!known.contains(field.key()))
            continue;
        const auto value = respelt(field.value(), known, warnings);
        if (!value)
            return value.error().at(field.key());
        read.insert(field.key(), *value);
    }
    return read;
}

} // namespace tf
