#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace tf {

/// Reads a JSON object in any Unicode encoding. An error gives the line and column.
Expected<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// The same for text that may have come through mail or chat, with no-break spaces, curly quotes,
/// a code fence around it or the marks of a quoted reply.
Expected<QJsonObject> parsePastedObject(const QByteArray &bytes);

/// One value as JSON text on one line.
QByteArray jsonText(const QJsonValue &value);

/// A value as an error message may repeat it.
QString quotedJson(const QJsonValue &value);

template <class T>
QJsonValue valueOrNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

template <class List, class ToJson>
QJsonArray listJson(const List &list, ToJson toJson)
{
    QJsonArray array;
    for (const auto &item : list)
        array.append(toJson(item));
    return array;
}

/// The object, with these values for whichever of their keys it lacks or has as null.
QJsonObject withDefaults(QJsonObject object, const QJsonObject &defaults);

/// Reads the fields of an object strictly, where QJsonValue would turn a wrong type into 0.
/// Like a stream, it remembers its first error: read every field, then check status().
/// A field with no fallback is required. A null counts as absent. A refused number or choice
/// is read as the lowest allowed.
class JsonFields
{
public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    bool has(const QString &key) const;
    QString text(const QString &key, const std::optional<QString> &fallback = {});
    qint64 integer(const QString &key, qint64 minimum, qint64 maximum,
                   std::optional<qint64> fallback = {});
    int number(const QString &key, int minimum, int maximum)
    {
        return int(integer(key, minimum, maximum));
    }
    std::optional<int> numberOrNull(const QString &key, int minimum, int maximum);
    QList<int> numbers(const QString &key, int minimum, int maximum);
    double real(const QString &key, double minimum, double maximum, double fallback);
    bool flag(const QString &key, std::optional<bool> fallback = {});
    /// The place of its text among the ids.
    std::size_t choice(const QString &key, std::span<const char *const> ids);
    Seed seed(const QString &key, Seed fallback);
    QJsonObject object(const QString &key);
    QJsonArray array(const QString &key);

    /// Its text, as `parse` reads it into an Expected.
    template <class Parse>
    auto parsed(const QString &key, Parse parse)
    {
        auto result = parse(text(key));
        if (!result)
            fail(result.error().at(key).message);
        return result ? *result : std::remove_cvref_t<decltype(*result)>();
    }

    /// An object, as `read` makes it from its JsonFields.
    template <class Read>
    auto nested(const QString &key, Read read)
    {
        if (!m_object.value(key).isObject())
            refuse(key, Tr::tr("an object"));
        JsonFields inner(m_object.value(key).toObject());
        auto value = read(inner);
        if (!inner.status())
            fail(inner.status().error().at(key).message);
        return value;
    }

    /// A list of objects, as `read` makes each from its JsonFields. It ends before the first error.
    template <class Read>
    auto list(const QString &key, Read read)
    {
        std::vector<std::invoke_result_t<Read, JsonFields &>> values;
        const QJsonArray items = requiredArray(key);
        for (const QJsonValueConstRef item : items) {
            JsonFields inner(item.toObject());
            if (!item.isObject())
                inner.fail(Tr::tr("expected an object, not %1").arg(quotedJson(item)));
            auto value = read(inner);
            if (!inner.status())
                fail(inner.status().error().at(itemName(key, values.size())).message);
            if (!m_status)
                break;
            values.push_back(std::move(value));
        }
        return values;
    }

    /// For fields that are each well formed, but make no sense together.
    void fail(const QString &cause);
    const Status &status() const { return m_status; }

private:
    static QString itemName(const QString &key, std::size_t index);
    QJsonArray requiredArray(const QString &key);
    void refuse(const QString &key, const QString &wanted);

    QJsonObject m_object;
    Status m_status;
};

} // namespace tf
