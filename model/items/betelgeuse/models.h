#pragma once

#include "model/games/betelgeuse/rules/event.h"
#include "model/items/betelgeuse/intelligence.h"
#include "model/items/betelgeuse/rows.h"
#include "model/items/countdown.h"
#include "model/items/history_model.h"
#include "model/match/frame.h"

#include <QSortFilterProxyModel>

#include <span>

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
    RallyModel rallies;
    StandingModel standings;
    ReportModel report;
    CountdownModel countdowns;

    /// The report is taken from this, as a view forgets what it did not witness.
    void setHistory(const HistoryModel &history) { m_history = &history; }
    void present(const Frame &frame);

    const Frame &frame() const { return m_frame; }
    const View &view() const { return m_view; }
    /// The view's sky with the estimates filled in.
    const Sky &believed() const { return m_intelligence.sky(); }
    int turn() const { return m_view.turn; }
    bool mayOrder() const { return m_frame.awaitsHuman; }
    std::optional<Seat> seatOf(int owner) const;
    QString starName(int star) const { return starNameOf(star, m_view.rules); }
    /// The seat that the window speaks to, if there is one.
    std::optional<int> you() const;
    /// The history up to the frame.
    std::span<const HistoryEntry> past() const;
    /// Who would win if the turn limit came now.
    QString verdict() const;

signals:
    /// Sent once the models hold a new frame.
    void refreshed(tf::Frame::Cause cause);
    void happened(const tf::betelgeuse::Event &event);

private:
    QList<StarRow> starRows() const;
    StarRow starRow(int index) const;
    void markEstimates(StarRow &row) const;
    void addInbound(StarRow &row, const Fleet &fleet) const;
    QList<int> humans() const;
    QList<FleetRow> fleetRows() const;
    QList<RallyRow> rallyRows() const;
    QList<StandingRow> standingRows() const;
    QList<Countdown> countdownRows() const;

    const HistoryModel *m_history = nullptr;
    Frame m_frame;
    View m_view;
    Intelligence m_intelligence;
};

} // namespace tf::betelgeuse
