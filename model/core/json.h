#pragma once

#include "model/core/expected.h"
#include "model/core/random.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace tf {

/// Reads a JSON object in any Unicode encoding. An error gives the line and column.
Expected<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// One value as JSON text on one line.
QByteArray jsonText(const QJsonValue &value);

/// A value as an error message may repeat it.
QString quotedJson(const QJsonValue &value);

template <class T>
QJsonValue valueOrNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

/// Reads the fields of an object strictly, where QJsonValue would turn a wrong type into 0.
/// Like a stream, it remembers its first error: read every field, then check status().
/// A field with no fallback is required. A null counts as absent.
class JsonFields
{
public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    bool has(const QString &key) const;
    QString text(const QString &key, const std::optional<QString> &fallback = {});
    qint64 integer(const QString &key, qint64 minimum, qint64 maximum,
                   std::optional<qint64> fallback = {});
    bool flag(const QString &key, bool fallback);
    Seed seed(const QString &key, Seed fallback);
    QJsonObject object(const QString &key);
    QJsonArray array(const QString &key);

    const Status &status() const { return m_status; }

private:
    void refuse(const QString &key, const QString &wanted);

    QJsonObject m_object;
    Status m_status;
};

} // namespace tf
