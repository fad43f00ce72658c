#pragma once

#include "controllers/client/client.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tf {

class Launcher;
class MedalRow;

/// Says what a mission asks, how the attempt stands, and at last how it ended. It shows itself only
/// during one.
class MissionBar : public QFrame
{
    Q_OBJECT

public:
    MissionBar(const Client &client, Launcher &launcher);

signals:
    /// The mission has been closed, and its game's campaign is to be shown.
    void campaignRequested(const tf::Game &game);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void showTask(const MissionReport &mission);
    void showVerdict(const MissionReport &mission);
    void leave();

    const Client &m_client;
    Launcher &m_launcher;
    std::optional<MissionReport::State> m_shownState; ///< None until the mission has been shown.
    MedalRow *m_medals;
    QLabel *m_heading;
    QLabel *m_task;
    QLabel *m_standing;
    QLabel *m_briefing;
    QPushButton *m_brief;
    QPushButton *m_retry;
    QPushButton *m_continue;
};

} // namespace tf
