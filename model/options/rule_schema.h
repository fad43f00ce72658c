#pragma once

#include "model/options/option.h"
#include "model/options/rule_set.h"

#include <optional>

namespace tf {

/// A named set of rules.
struct Preset
{
    QString id;
    QString label;
    QString help;
    RuleSet rules;
};

/// Options that are each in range but cannot be played together.
struct Conflict
{
    QString message;
    QStringList keys;
};

/// Everything that can be set in one game. The dialog, the flags and the loader all follow it.
struct RuleSchema
{
    QList<OptionGroup> groups;
    QList<Preset> presets; ///< The first is the default.
    std::optional<Conflict> (*crossCheck)(const RuleSet &) = [](const RuleSet &) {
        return std::optional<Conflict>();
    };

    const RuleSet &defaults() const { return presets.first().rules; }
    QList<Option> options() const;
    QStringList keys() const;
    /// In any letter case.
    Expected<Option> option(const QString &key) const;
    /// A refusal lists the presets, and after them any `others` that the caller could have found.
    Expected<RuleSet> preset(const QString &id, const QStringList &others = {}) const;
    /// The preset that has exactly these rules, if any.
    const Preset *presetWith(const RuleSet &rules) const;
    /// Without the additions that have their defaults, which a friend's older release would refuse.
    QJsonObject forTheWire(const RuleSet &rules) const;

    /// The rules in standard form, if every option is known and in range and none conflict.
    Expected<RuleSet> check(const RuleSet &rules) const;
    /// Rules with some options changed, whose keys may be in any letter case; checked.
    Expected<RuleSet> change(const RuleSet &rules, const QJsonObject &changes) const;
    /// A preset with some options changed, checked.
    Expected<RuleSet> resolve(const QString &presetId, const QJsonObject &changes) const;
};

} // namespace tf
