#pragma once

#include "model/core/seat.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/betelgeuse/rules/view.h"
#include "model/items/row_model.h"

#include <tuple>

// What the Betelgeuse item models hold. A neutral star or side has no Seat.

namespace tf::betelgeuse {

/// A number that fog may have turned into an estimate, or hidden.
struct Figure
{
    /// An estimate rests on a battle or on the rules, and a guess on what is usual.
    enum class Certainty { Known, Estimated, Guessed, Unknown };

    int value = 0;
    Certainty certainty = Certainty::Known;

    /// Such as "12", "~12", "12?" or "?".
    QString text() const;
    bool operator==(const Figure &) const = default;
};

struct Chance
{
    double value = 0;
    bool isCertain = false; ///< No dice are involved.
    bool isEstimate = false;

    /// Such as "18.6%" or "~>99.9%". Rounding never promises a certainty, nor denies a chance.
    QString text() const;
};

/// How a star's own defence compares with the usual one.
enum class Walls { Exposed, None, Walled, Fortress };
Walls wallsOf(double defence, const Rules &rules);

/// All of one seat's fleets that are bound for one star.
struct Inbound
{
    Seat owner;
    int ships = 0;
    int firstWait = 0; ///< The turns that must end before the first lands, this one included.
    int lastWait = 0;
    bool isAttack = false;

    /// Such as "in 2" or "in 1–3".
    QString waitText() const;
    QString text() const;
    bool operator==(const Inbound &) const = default;
};

struct StarRow
{
    int index = 0;
    QPoint place;
    std::optional<Seat> owner;
    Figure production;
    Figure yield; ///< What it gains: only a share of its production while neutral.
    Figure garrison;
    /// Under fog, the turns since the battle or the capture that the garrison is reckoned from.
    std::optional<int> age;
    std::optional<double> defence; ///< Only where stars differ in it.
    Walls walls = Walls::None;
    Figure grown;
    int growthLimit = 0;    ///< 0 for a star that does not grow.
    QList<Inbound> inbound; ///< The soonest first.
    StandingOrder rally;
    std::optional<Threat> threat; ///< Only to a star of the viewer's own.
    bool isGiant = false;
    bool takesOrders = false; ///< The viewer may launch from it now.
    bool sawBattle = false;   ///< In the last turn.

    std::optional<SeatColor> color() const
    {
        return owner ? std::optional(owner->color) : std::nullopt;
    }
    /// Such as "fortress, defence 72%". Empty where all stars are alike.
    QString defenceText() const;
    QString text() const;
    bool operator==(const StarRow &) const = default;
};

struct FleetRow
{
    Fleet fleet;
    Seat owner;
    std::optional<int> launchNumber; ///< From 0, while the viewer may still withdraw it.
    bool isThreat = false; ///< It has a part in the likely fall of one of the viewer's stars.
    bool isAttack = false; ///< As things stand, its owner does not hold its goal.
    /// A convoy is the fleets that share an owner, a route and an arrival. These are all its ships.
    int convoyShips = 0;
    bool leadsConvoy = true; ///< The last launched does.

    /// Nothing about a fleet changes in flight, and two that agree in all this are interchangeable.
    auto key() const
    {
        return std::tuple(fleet.launch, fleet.owner, fleet.from, fleet.to, fleet.ships);
    }
    std::array<int, 4> convoy() const { return {fleet.owner, fleet.from, fleet.to, fleet.arrival}; }
    QString text() const;
    bool operator==(const FleetRow &) const = default;
};

struct RallyRow
{
    int from = 0;
    StandingOrder order;
    Seat owner;

    QString text() const;
    bool operator==(const RallyRow &) const = default;
};

struct StandingRow
{
    Seat seat;
    int stars = 0;
    Figure production;
    Figure ships;
    bool isIn = true;
    bool leads = false; ///< It would win at the turn limit.
    bool isYou = false; ///< The only human.
    int points = 0;
    bool holdsGiant = false;

    bool operator==(const StandingRow &) const = default;
};

struct ReportRow
{
    int turn = 0;
    int star = noStar;
    std::optional<Seat> subject; ///< Who won, or who has left the game.
    QString headline;
    QString detail;
    bool isSetback = false; ///< For the viewer.
    bool isFresh = false;   ///< Since the last turn began.

    std::pair<int, int> key() const { return {turn, star}; }
    QString text() const;
    bool operator==(const ReportRow &) const = default;
};

using StarModel = RowModel<StarRow, &StarRow::index>;
using ReportModel = RowModel<ReportRow, &ReportRow::key>;

class FleetModel : public RowModel<FleetRow, &FleetRow::key>
{
public:
    enum Column { Owner, From, To, Ships, Arrival, ColumnCount };

protected:
    QStringList headings() const override;
    QVariant field(const FleetRow &row, int column, int role) const override;
};

class RallyModel : public RowModel<RallyRow, &RallyRow::from>
{
protected:
    QStringList headings() const override;
    QVariant field(const RallyRow &row, int column, int role) const override;
};

class StandingModel : public RowModel<StandingRow>
{
public:
    enum Column { Name, Stars, Production, Ships };

protected:
    QStringList headings() const override;
    QVariant field(const StandingRow &row, int column, int role) const override;
};

QString ownerName(const std::optional<Seat> &owner);
/// Such as "Master" or "Level 6". Empty for anyone but a built-in level.
QString levelTextOf(const Seat &seat);
/// "star 5", or the giant's name.
QString starNameOf(int star, const Rules &rules);
/// Such as "in 3", for what happens at the end of the third turn from now, counting this one.
QString waitTextOf(int turns);
QString threatChanceText(const Threat &threat);

} // namespace tf::betelgeuse
