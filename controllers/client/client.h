#pragma once

#include "controllers/client/chat_model.h"
#include "controllers/client/messages.h"
#include "controllers/client/program_log.h"
#include "controllers/client/requests.h"
#include "model/core/coach.h"
#include "model/items/history_model.h"

namespace tf {

/// All that a window has of a game: what a table has told it, and a way to ask for more.
/// A subclass carries both, so the window cannot tell whether the table is near or far.
class Client : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Whatever comes of it arrives through the signals, at once or later.
    virtual void submit(const Request &request) = 0;

    bool hasGame() const { return m_setup.game != nullptr; }
    const PublicSetup &setup() const { return m_setup; }
    const Frame &frame() const { return m_frame; }
    HistoryModel &history() { return m_history; }
    const HistoryModel &history() const { return m_history; }
    const Progress &progress() const { return m_progress; }
    bool may(Ability ability) const { return hasGame() && m_progress.permissions.allows(ability); }
    /// Why not; empty if it may.
    QString obstacleTo(Ability ability) const;
    /// Null unless people at other screens are at the table.
    const Presence *presence() const { return m_presence ? &*m_presence : nullptr; }
    ChatModel &chat() { return m_chat; }
    const BotStatus &bots() const { return m_bots; }
    /// In a game with a clock, what the seat has now.
    std::chrono::milliseconds timeLeft(int seat) const;
    bool knowsClocks() const { return !m_clocks.timeLeft.isEmpty(); }
    bool isClockRunning(int seat) const { return m_clocks.running.contains(seat); }
    const ProgramLog &programLog() const { return m_programLog; }

    /// Null unless the game is one.
    const Tutorial *tutorial() const { return m_tutorial ? &*m_tutorial : nullptr; }
    /// Null outside a tutorial, and after its end.
    const Tutorial::Step *nextStep() const;

signals:
    /// Comes just before a game's first frame.
    void opened();
    void closed();
    void frameChanged(const tf::Frame &frame);
    void progressChanged();
    void botsChanged();
    void clocksChanged();
    void presenceChanged();
    void accepted();
    void refused(const QString &reason);
    void noticed(const QString &text);

protected:
    void receive(const Message &message);

private:
    void apply(const message::Update &update);
    void apply(const message::PresenceChange &change);
    void setClocks(const ClockReading &clocks);
    void forgetGame();

    PublicSetup m_setup;
    Frame m_frame;
    HistoryModel m_history;
    Progress m_progress;
    BotStatus m_bots;
    ClockReading m_clocks;
    std::chrono::steady_clock::time_point m_clocksReadAt;
    std::optional<Presence> m_presence;
    ChatModel m_chat;
    ProgramLog m_programLog;
    std::optional<Tutorial> m_tutorial;
};

/// Submits to a table that answers at once, and gives the refusal if there is one.
Status answerTo(Client &client, const Request &request);

} // namespace tf
