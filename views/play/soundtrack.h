#pragma once

#include "controllers/client/client.h"
#include "controllers/settings/preferences.h"
#include "views/board/game_page.h"

#include <QTimer>

namespace tf {

/// Says which sounds are due. It goes by the frames alone, so none tells more than the view does.
class Soundtrack : public QObject
{
    Q_OBJECT

public:
    Soundtrack(const Client &client, QList<GameUi> uis, Loudness loudness);

    /// Plays a sample, if there is a new level to judge.
    void setLoudness(Loudness loudness);

signals:
    void due(const QList<tf::Sound> &sounds, double gain);

private:
    void follow(const Frame &frame);
    void followVerdict();
    void watchClocks();
    void play(const QList<Sound> &sounds);

    const Client &m_client;
    QList<GameUi> m_uis;
    Loudness m_loudness;
    std::pair<std::optional<int>, int> m_lastTurn;
    std::optional<bool> m_isPuzzleSolved;
    QTimer m_lowTime;
};

} // namespace tf
