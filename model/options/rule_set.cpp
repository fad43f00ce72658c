#include "model/options/rule_set.h"

#include <QJsonArray>

namespace tf {

QJsonValue RuleSet::value(const QString &key) const
{
    Q_ASSERT_X(m_values.contains(key), "RuleSet::value", qPrintable(key));
    return m_values.value(key);
}

QList<int> RuleSet::integers(const QString &key) const
{
    QList<int> numbers;
    for (const auto &item : value(key).toArray())
        numbers << item.toInt();
    return numbers;
}

QStringList RuleSet::choices(const QString &key) const
{
    return value(key).toVariant().toStringList();
}

RuleSet RuleSet::with(const QJsonObject &changes) const
{
    QJsonObject values = m_values;
    for (auto change = changes.begin(); change != changes.end(); ++change)
        values.insert(change.key(), change.value());
    return RuleSet(values);
}

} // namespace tf
