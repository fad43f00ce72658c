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
    enum class Certainty { Known, Estimated, Unknown };

    int value = 0;
    Certainty certainty = Certainty::Known;

    /// Such as "12", "~12" or "?".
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

struct StarRow
{
    int index = 0;
    QPoint place;
    std::optional<Seat> owner;
    Figure production;
    Figure yield; ///< What it gains: half its production while neutral.
    Figure garrison;
    int seenOnTurn = 0; ///< Under fog, when the viewer last fought there.
    StandingOrder rally;
    std::optional<Threat> threat; ///< Only to a star of the viewer's own.
    bool isGiant = false;
    bool takesOrders = false; ///< The viewer may launch from it now.
    bool sawBattle = false;   ///< In the last turn.

    std::optional<SeatColor> color() const
    {
        return owner ? std::optional(owner->color) : std::nullopt;
    }
    QString text() const;
    bool operator==(const StarRow &) const = default;
};

struct FleetRow
{
    Fleet fleet;
    Seat owner;
    std::optional<int> launchNumber; ///< From 0, while the viewer may still withdraw it.
    bool isThreat = false; ///< It has a part in the likely fall of one of the viewer's stars.

    /// Nothing about a fleet changes in flight, and two that agree in all this are interchangeable.
    auto key() const
    {
        return std::tuple(fleet.launch, fleet.owner, fleet.from, fleet.to, fleet.ships);
    }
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
/// "star 5", or the giant's name.
QString starNameOf(int star, const Rules &rules);
QString threatChanceText(const Threat &threat);

} // namespace tf::betelgeuse
