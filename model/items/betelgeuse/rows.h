#pragma once

#include "model/core/seat.h"
#include "model/games/betelgeuse/rules/view.h"
#include "model/items/row_model.h"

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

struct StarRow
{
    int index = 0;
    QPoint place;
    std::optional<Seat> owner;
    Figure production;
    Figure yield; ///< What it gains: half its production while neutral.
    Figure garrison;
    int seenOnTurn = 0; ///< Under fog, when the viewer last fought there.
    int rallyGoal = noStar;
    bool takesOrders = false; ///< The viewer may launch from it now.
    bool sawBattle = false;   ///< In the last turn.

    QString text() const;
    bool operator==(const StarRow &) const = default;
};

struct FleetRow
{
    Fleet fleet;
    Seat owner;
    std::optional<int> launchNumber; ///< From 0, while the viewer may still withdraw it.

    QString text() const;
    bool operator==(const FleetRow &) const = default;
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

    bool operator==(const StandingRow &) const = default;
};

struct ReportRow
{
    int star = 0;
    std::optional<Seat> victor;
    QString headline;
    QString losses;
    bool isFresh = false; ///< From the last turn.

    QString text() const { return headline + u'\n' + losses; }
    bool operator==(const ReportRow &) const = default;
};

using StarModel = RowModel<StarRow>;
using ReportModel = RowModel<ReportRow>;

class FleetModel : public RowModel<FleetRow>
{
public:
    enum Column { Owner, From, To, Ships, Arrival, ColumnCount };

protected:
    QStringList headings() const override;
    QVariant field(const FleetRow &row, int column, int role) const override;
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

} // namespace tf::betelgeuse
