#pragma once

#include "controllers/agents/agent.h"
#include "controllers/agents/ai_thread.h"
#include "controllers/agents/pace.h"
#include "controllers/network/guest/guest_link.h"
#include "model/core/game.h"

#include <QElapsedTimer>

namespace tf {

/// Has a bot or another program play a guest's seat. It needs only the public fields of the wire.
class GuestBot : public QObject
{
    Q_OBJECT

public:
    GuestBot(const Catalog &catalog, GuestLink &link, const Player &player, Pace pace, Seed seed,
             LogWriter log);
    ~GuestBot() override;

signals:
    /// With the last position, less what only a window needs.
    void finished(const QJsonObject &position);
    /// The seat stays open for another try.
    void failed(const QString &cause);

private:
    void hear(const Envelope &envelope, const QJsonObject &line);
    void takePosition(const QJsonObject &fields);
    Status ask(const QJsonObject &position);
    std::chrono::milliseconds thinkingTime(const QJsonObject &position, int seat);
    void answer(const Response &response);

    const Catalog &m_catalog;
    GuestLink &m_link;
    Pace m_pace;
    TimeControl m_control; ///< With no increment, unless the host says.
    AiThread m_thread;
    AgentContext m_context;
    std::unique_ptr<Agent> m_agent;
    QJsonObject m_asked;       ///< The position that is being answered, or has been.
    QElapsedTimer m_turnStart; ///< Invalid between the seat's turns.
    QJsonValue m_turn;
    int m_seat = -1;
    bool m_isAnswered = false;
    QString m_lastAction; ///< The answer, if a refusal could only be for it.
};

} // namespace tf
