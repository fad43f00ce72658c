#pragma once

#include "model/games/betelgeuse/rules/event.h"
#include "model/items/betelgeuse/outlook.h"
#include "model/match/frame.h"

namespace tf::betelgeuse {

/// The item models of Betelgeuse, and what the user has selected or is about to order.
class Models : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    StarModel stars;
    FleetModel fleets;
    StandingModel standings;
    ReportModel report;
    CountdownModel countdowns;

    void present(const Frame &frame);

    int turn() const { return m_tables.believed().turn; }
    QString verdict() const { return m_frame.outcome ? QString() : m_tables.verdict(); }
    bool mayOrder() const { return m_frame.awaitsHuman; }
    bool isHandingOver() const { return m_frame.awaitsHandOver; }
    /// What the viewer can do now.
    QString prompt() const;

    int selectedStar() const { return m_star; }
    std::optional<int> selectedFleet() const { return m_fleet; }
    /// The star for the inspector: the order's goal, or the one pointed at, or the selected one.
    int inspectedStar() const;
    /// The launch being prepared.
    const std::optional<Launch> &order() const { return m_order; }
    /// The same or, until there is one, the launch that picking the star pointed at would prepare.
    std::optional<Launch> foreseenOrder() const;
    Outlook outlookOf(const Launch &launch) const { return Outlook::of(launch, m_tables); }

    void selectStar(int star);
    void selectFleet(std::optional<int> fleet);
    void pointAt(int star);
    /// Makes the star the goal if one of the viewer's own is selected, and otherwise selects it.
    void pickStar(int star);
    void setOrderShips(int ships);

signals:
    /// Sent after the models have changed.
    void refreshed(tf::Frame::Cause cause);
    void selectionChanged();
    void happened(const tf::betelgeuse::Event &event);

private:
    Frame m_frame;
    Tables m_tables;
    int m_star = noStar;
    int m_pointed = noStar;
    std::optional<int> m_fleet;
    std::optional<Launch> m_order;
};

} // namespace tf::betelgeuse
