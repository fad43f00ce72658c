#include "model/options/rule_schema.h"

#include "model/base/spelling.h"
#include "model/base/text.h"

namespace tf {

QList<Option> RuleSchema::options() const
{
    QList<Option> all;
    for (const OptionGroup &group : groups)
        all << group.options;
    return all;
}

QStringList RuleSchema::keys() const
{
    QStringList all;
    for (const Option &option : options())
        all << option.key;
    return all;
}

Expected<Option> RuleSchema::option(const QString &key) const
{
    for (const Option &option : options()) {
        if (option.key.compare(key.trimmed(), Qt::CaseInsensitive) == 0)
            return option;
    }
    return Error{Tr::tr("unknown option %1").arg(quoted(key)) + spellingHint(key, keys())};
}

Expected<RuleSet> RuleSchema::preset(const QString &id, const QStringList &others) const
{
    QStringList ids;
    for (const Preset &preset : presets) {
        if (preset.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return preset.rules;
        ids << preset.id;
    }
    ids << others;
    return Error{Tr::tr("unknown preset %1; the presets are %2").arg(quoted(id), ids.join(", "))
                 + spellingHint(id)};
}

QJsonObject RuleSchema::forTheWire(const RuleSet &rules) const
{
    QJsonObject values = rules.toJson();
    for (const OptionGroup &group : groups) {
        for (const Option &option : group.options) {
            if (option.isAddition && rules.value(option.key) == defaults().value(option.key))
                values.remove(option.key);
        }
    }
    return values;
}

const Preset *RuleSchema::presetWith(const RuleSet &rules) const
{
    for (const Preset &preset : presets) {
        if (preset.rules == rules)
            return &preset;
    }
    return nullptr;
}

Expected<RuleSet> RuleSchema::check(const RuleSet &rules) const
{
    QJsonObject values;
    for (const QString &key : rules.toJson().keys()) {
        const auto declared = option(key);
        if (!declared)
            return declared.error();
        const auto value = declared->check(rules.value(key));
        if (!value)
            return value.error();
        values.insert(declared->key, *value);
    }
    RuleSet standard(values);
    if (const auto conflict = crossCheck(standard))
        return Error{QString("%1 (%2)").arg(conflict->message, conflict->keys.join(", "))};
    return standard;
}

Expected<RuleSet> RuleSchema::resolve(const QString &presetId, const QJsonObject &changes) const
{
    const auto base = preset(presetId);
    return base ? change(*base, changes) : base.error();
}

Expected<RuleSet> RuleSchema::change(const RuleSet &rules, const QJsonObject &changes) const
{
    const auto standard = withStandardKeys(changes, keys(), nullptr);
    return standard ? check(rules.with(*standard)) : standard.error();
}

} // namespace tf
