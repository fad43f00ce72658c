#include "model/base/json.h"

#include "model/base/seed.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace tf {
namespace {

Expected<QByteArray> toUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        return Error{Tr::tr("this is not UTF-8 or UTF-16 text")};
    return text.toUtf8();
}

QString placeOf(const QByteArray &utf8, qsizetype offset)
{
    const QByteArray before = utf8.left(offset);
    const QString lastLine = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
    return Tr::tr("line %1, column %2").arg(before.count('\n') + 1).arg(lastLine.size() + 1);
}

/// The first character between the strings that JSON has no use for. Qt's own words for it, such as
/// "unterminated object", would send the reader to look for a bracket.
std::optional<Error> strayCharacterIn(const QByteArray &utf8, qsizetype faultOffset)
{
    constexpr QByteArrayView legal = " \t\r\n{}[]:,+-.0123456789Eaeflnrstu";
    constexpr qsizetype longestCharacter = 4;
    bool isInString = false;
    for (qsizetype at = 0; at < utf8.size() && at <= faultOffset; ++at) {
        if (utf8[at] == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += utf8[at] == '\\' ? 1 : 0;
        } else if (!legal.contains(utf8[at])) {
            const char32_t stray = QString::fromUtf8(utf8.mid(at, longestCharacter)).toUcs4().at(0);
            const QString code = QString::asprintf("U+%04X", uint(stray));
            const QString name =
                QChar::isPrint(stray) && !QChar::isSpace(stray)
                    ? Tr::tr("stray character '%1', %2").arg(QString::fromUcs4(&stray, 1), code)
                    : Tr::tr("stray invisible character %1").arg(code);
            return Error{Tr::tr("not valid JSON (%1)").arg(name)}.at(placeOf(utf8, at));
        }
    }
    return std::nullopt;
}

/// Leaves only what a code fence holds, if there is one.
void blankAllButCode(QString &text)
{
    static const QRegularExpression fence(R"((?<![`~])(`++|~~~++)[A-Za-z0-9]*+\s*+(?=[{]))");
    const QRegularExpressionMatch opening = fence.match(text);
    if (!opening.hasMatch())
        return;
    if (const qsizetype end = text.indexOf(opening.captured(1), opening.capturedEnd()); end > 0)
        text.truncate(end);
    std::replace_if(
        text.begin(), text.begin() + opening.capturedEnd(),
        [](QChar character) { return character != u'\n'; }, u' ');
}

/// Lines and columns stay as they were, so that an error can still point into the text.
QString withoutPasteMarks(QString text)
{
    bool isInMargin = true;
    for (QChar &character : text) {
        const bool isBlank = character.isSpace() || character.category() == QChar::Other_Format
                             || (isInMargin && character == u'>');
        isInMargin = character == u'\n' || (isInMargin && isBlank);
        if (isBlank && character != u'\n')
            character = u' ';
        else if (QStringView(u"“”„‟«»″＂").contains(character))
            character = u'"';
    }
    blankAllButCode(text);
    return text;
}

} // namespace

Expected<QJsonObject> parseJsonObject(const QByteArray &bytes)
{
    const auto utf8 = toUtf8(bytes);
    if (!utf8)
        return utf8.error();
    if (utf8->trimmed().isEmpty())
        return Error{Tr::tr("it is empty")};

    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(*utf8, &problem);
    if (problem.error != QJsonParseError::NoError) {
        if (const auto stray = strayCharacterIn(*utf8, problem.offset))
            return *stray;
        return Error{Tr::tr("not valid JSON (%1)").arg(problem.errorString())}.at(
            placeOf(*utf8, problem.offset));
    }
    if (!document.isObject())
        return Error{Tr::tr("expected a JSON object, not a list")};
    return document.object();
}

Expected<QJsonObject> parsePastedObject(const QByteArray &bytes)
{
    // Sound JSON is left alone, since a name in it may have any of those characters.
    auto object = parseJsonObject(bytes);
    const auto utf8 = object ? Error{} : toUtf8(bytes);
    return utf8 ? parseJsonObject(withoutPasteMarks(QString::fromUtf8(*utf8)).toUtf8()) : object;
}

QByteArray jsonText(const QJsonValue &value)
{
    const QByteArray inBrackets = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return inBrackets.sliced(1, inBrackets.size() - 2);
}

QString quotedJson(const QJsonValue &value)
{
    if (value.isString())
        return Tr::tr("the text %1").arg(quoted(value.toString()));
    const QString text = QString::fromUtf8(jsonText(value));
    return value.isArray() || value.isObject() ? quoted(text) : text;
}

QJsonObject withDefaults(QJsonObject object, const QJsonObject &defaults)
{
    for (auto field = defaults.begin(); field != defaults.end(); ++field) {
        if (const QJsonValue given = object.value(field.key());
            given.isUndefined() || given.isNull())
            object.insert(field.key(), field.value());
    }
    return object;
}

bool JsonFields::has(const QString &key) const
{
    const QJsonValue value = m_object.value(key);
    return !value.isUndefined() && !value.isNull();
}

QString JsonFields::text(const QString &key, const std::optional<QString> &fallback)
{
    if (!has(key) && fallback)
        return *fallback;
    if (!m_object.value(key).isString())
        refuse(key, Tr::tr("text"));
    return m_object.value(key).toString();
}

qint64 JsonFields::integer(const QString &key, qint64 minimum, qint64 maximum,
                           std::optional<qint64> fallback)
{
    if (!has(key) && fallback)
        return *fallback;
    const qint64 value = m_object.value(key).toInteger(minimum - 1);
    if (value >= minimum && value <= maximum)
        return value;
    refuse(key, Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
    return minimum;
}

std::optional<int> JsonFields::numberOrNull(const QString &key, int minimum, int maximum)
{
    return has(key) ? std::optional(number(key, minimum, maximum)) : std::nullopt;
}

QList<int> JsonFields::numbers(const QString &key, int minimum, int maximum)
{
    QList<int> values;
    const QJsonArray items = requiredArray(key);
    for (const QJsonValueConstRef item : items) {
        const qint64 value = item.toInteger(qint64{minimum} - 1);
        if (value < minimum || value > maximum) {
            refuse(key, Tr::tr("a list of whole numbers from %1 to %2").arg(minimum).arg(maximum));
            return {};
        }
        values << int(value);
    }
    return values;
}

double JsonFields::real(const QString &key, double minimum, double maximum, double fallback)
{
    if (!has(key))
        return fallback;
    const QJsonValue value = m_object.value(key);
    if (value.isDouble() && value.toDouble() >= minimum && value.toDouble() <= maximum)
        return value.toDouble();
    refuse(key, Tr::tr("a number from %1 to %2").arg(minimum).arg(maximum));
    return minimum;
}

bool JsonFields::flag(const QString &key, std::optional<bool> fallback)
{
    if (!has(key) && fallback)
        return *fallback;
    if (!m_object.value(key).isBool())
        refuse(key, Tr::tr("true or false"));
    return m_object.value(key).toBool();
}

std::size_t JsonFields::choice(const QString &key, std::span<const char *const> ids)
{
    const QString id = m_object.value(key).toString();
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (id == QLatin1StringView(ids[index]))
            return index;
    }
    refuse(key, Tr::tr("one of %1").arg(QStringList(ids.begin(), ids.end()).join(", ")));
    return 0;
}

Seed JsonFields::seed(const QString &key, Seed fallback)
{
    if (!has(key))
        return fallback;
    const QJsonValue value = m_object.value(key);
    if (const auto seed = parseSeed(value.toString()))
        return *seed;
    // Qt has already rounded a number past 2^63, so only a string can carry one.
    if (const qint64 number = value.toInteger(-1); number >= 0)
        return Seed(number);
    refuse(key, Tr::tr("a whole number from 0 to %1, in quotes if it is long").arg(~Seed{}));
    return fallback;
}

QJsonObject JsonFields::object(const QString &key)
{
    if (has(key) && !m_object.value(key).isObject())
        refuse(key, Tr::tr("an object"));
    return m_object.value(key).toObject();
}

QJsonArray JsonFields::array(const QString &key)
{
    if (has(key) && !m_object.value(key).isArray())
        refuse(key, Tr::tr("a list"));
    return m_object.value(key).toArray();
}

void JsonFields::fail(const QString &cause)
{
    if (m_status)
        m_status = Error{cause};
}

QString JsonFields::itemName(const QString &key, std::size_t index)
{
    return QString("%1[%2]").arg(key).arg(index);
}

QJsonArray JsonFields::requiredArray(const QString &key)
{
    if (!has(key))
        refuse(key, Tr::tr("a list"));
    return array(key);
}

void JsonFields::refuse(const QString &key, const QString &wanted)
{
    if (!m_status)
        return;
    m_status = Error{
        has(key)
            ? Tr::tr("'%1' must be %2, not %3").arg(key, wanted, quotedJson(m_object.value(key)))
            : Tr::tr("'%1' is missing; it must be %2").arg(key, wanted)};
}

} // namespace tf
