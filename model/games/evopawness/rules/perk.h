#pragma once

#include <QList>
#include <QString>

#include <cstdint>

namespace tf::evopawness {

/// An exception to the rules, which holds for one side. perkTexts() says what each does.
enum class Perk : std::uint8_t {
    Pack,
    Longshot,
    Regicide,
    Pikes,
    Executioner,
    Underdog,
    NightRaid,
    Overcharge,
    Armour,
    Phalanx,
    Bodyguard,
    Thorns,
    Roaming,
    Leech,
    Cleave,
    Shove,
    Wither,
    Siphon,
    Trophy,
    Dread,
    Necromancy,
    Legacy,
    Reveille,
    Apprentice,
    Coronation,
    Wellspring,
    Trample,
    Bombard,
    Blessing,
    Veteran,
    Greed,
    Kinship,
};
inline constexpr int perkCount = int(Perk::Kinship) + 1;

/// One side's perks.
class Perks
{
public:
    /// Ignores an id that is no perk's.
    static Perks fromIds(const QStringList &ids);

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool has(Perk perk) const { return (m_bits >> int(perk)) & 1; }
    constexpr void add(Perk perk) { m_bits |= std::uint32_t{1} << int(perk); }
    QList<Perk> list() const;
    QStringList ids() const;

    bool operator==(const Perks &) const = default;

private:
    static_assert(perkCount <= 32);
    std::uint32_t m_bits = 0;
};

struct PerkText
{
    QString id;
    QString name;
    QString help;
};

/// In the order of Perk.
const QList<PerkText> &perkTexts();
const PerkText &textOf(Perk perk);

} // namespace tf::evopawness
