#pragma once

#include "model/games/betelgeuse/rules/event.h"
#include "model/items/betelgeuse/rows.h"
#include "model/items/countdown.h"
#include "model/match/frame.h"

#include <QSortFilterProxyModel>

namespace tf::betelgeuse {

/// The item models of Betelgeuse, filled from a frame. Whatever fog hides is marked as an estimate.
class Models : public QObject
{
    Q_OBJECT

public:
    Models();

    StarModel stars;
    FleetModel fleets; ///< In the order of their launch.
    /// As the fleet list sorts them. The map shows these too, so that both can share a selection.
    QSortFilterProxyModel sortedFleets;
    StandingModel standings;
    ReportModel report;
    CountdownModel countdowns;

    void present(const Frame &frame);

    const Frame &frame() const { return m_frame; }
    const View &view() const { return m_view; }
    /// The view's sky with the estimates filled in.
    const Sky &believed() const { return m_believed; }
    int turn() const { return m_believed.turn; }
    bool mayOrder() const { return m_frame.awaitsHuman; }
    std::optional<Seat> seatOf(int owner) const;
    /// Who would win if the turn limit came now.
    QString verdict() const;

signals:
    /// Sent once the models hold a new frame.
    void refreshed(tf::Frame::Cause cause);
    void happened(const tf::betelgeuse::Event &event);

private:
    QList<StarRow> starRows() const;
    StarRow starRow(int index) const;
    QList<FleetRow> fleetRows() const;
    QList<StandingRow> standingRows() const;
    QList<ReportRow> reportRows() const;
    QList<Countdown> countdownRows() const;

    Frame m_frame;
    View m_view;
    Sky m_believed;
};

} // namespace tf::betelgeuse
