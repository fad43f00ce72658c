#pragma once

#include <QJsonObject>
#include <QList>

namespace tf {

/// A value for every option of one game.
class RuleSet
{
public:
    RuleSet() = default;
    explicit RuleSet(QJsonObject values) : m_values(std::move(values)) {}

    QJsonValue value(const QString &key) const;
    int integer(const QString &key) const { return value(key).toInt(); }
    double real(const QString &key) const { return value(key).toDouble(); }
    bool flag(const QString &key) const { return value(key).toBool(); }
    QString choice(const QString &key) const { return value(key).toString(); }
    QList<int> integers(const QString &key) const;
    QStringList choices(const QString &key) const;

    /// A copy with some values replaced. RuleSchema::check() says whether it is playable.
    [[nodiscard]] RuleSet with(const QJsonObject &changes) const;

    const QJsonObject &toJson() const { return m_values; }
    bool operator==(const RuleSet &other) const = default;

private:
    QJsonObject m_values;
};

} // namespace tf
