#pragma once

#include "model/items/betelgeuse/rows.h"
#include "model/items/countdown.h"

namespace tf::betelgeuse {

/// Words one view as the rows of the item models. Whatever fog hides is marked as an estimate.
class Tables
{
public:
    Tables() = default;
    Tables(View view, QList<Seat> seats, bool mayOrder);

    const View &view() const { return m_view; }
    /// The view's sky with the estimates filled in.
    const Sky &believed() const { return m_believed; }
    std::optional<Seat> seatOf(int owner) const;

    QList<StarRow> stars() const;
    QList<FleetRow> fleets() const;
    QList<StandingRow> standings() const;
    /// Who would win if the turn limit came now.
    QString verdict() const;
    QList<ReportRow> report() const;
    QList<Countdown> countdowns() const;

private:
    StarRow starRow(int index) const;

    View m_view;
    Sky m_believed;
    QList<Seat> m_seats;
    bool m_mayOrder = false;
};

} // namespace tf::betelgeuse
