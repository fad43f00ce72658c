#pragma once

#include "controllers/agents/auto_player.h"
#include "controllers/play/screen_holder.h"
#include "model/core/coach.h"
#include "model/core/seed.h"
#include "model/items/history_model.h"
#include "model/match/frame.h"

#include <QSet>

namespace tf {

/// Why a seat that another program plays cannot go on.
struct Holdup
{
    int seat = 0;
    QString command;
    QString failure; ///< Empty if the user has yet to agree to run the command.
};

/// Runs the match in the window. Every change goes through it, and comes out as one new frame.
class GameController : public QObject
{
    Q_OBJECT

public:
    explicit GameController(Seed botSeed = freshSeed(), QObject *parent = nullptr);

    const Pace &pace() const { return m_autoPlayer.pace(); }
    void setPace(Pace pace) { m_autoPlayer.setPace(pace); }
    /// With a script, each action must be the next of its steps.
    void start(Match match, QList<Tutorial::Step> script = {});
    void close();

    /// Null while no game is open.
    const Match *match() const { return m_match ? &*m_match : nullptr; }
    const Frame &frame() const { return m_frame; }
    HistoryModel &history() { return m_history; }
    const HistoryModel &history() const { return m_history; }

    const QList<Tutorial::Step> &script() const { return m_script; }
    /// Null if there is no script, or it has run out.
    const Tutorial::Step *nextStep() const;

    /// Plays a human's action.
    Status propose(const QString &action);
    /// The same, and again whenever that seat is to move, until it learns of any event.
    Status proposeUntilEvent(const QString &action);
    /// The human whom resign() would resign for.
    std::optional<int> resigner() const;
    Status resign();
    void handOver();

    /// The cursors to seek for undo and redo, where there is something to step over.
    std::optional<int> undoTarget() const;
    std::optional<int> redoTarget() const;
    /// Whether going back there would leave one human knowing another's secrets.
    bool needsConsent(int cursor) const;
    /// Moves the game itself. Going back counts as assistance.
    void seek(int cursor);
    /// Shows another position and leaves the game where it stands. Bots wait until it is shown
    /// again.
    void lookAt(int cursor);
    void markAssisted();

    /// Whether the next action is a bot's or a forced one.
    bool isAutomatic() const;
    bool isThinking() const { return m_autoPlayer.isBusy(); }
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    /// Whether the game goes on with no human left in it.
    bool isBotsOnly() const { return m_frame.toMove && humansInPlay().isEmpty(); }
    /// Applies only while bots play alone.
    void setSpeed(int factor) { m_speed = factor; }
    /// Has the bot play at once, with the best that it has; while paused, one action.
    void moveNow();

    std::optional<Holdup> holdup() const;
    /// Allows these commands to run, and tries again with a program that has failed.
    void trustPrograms(const QStringList &commands);
    void distrustPrograms() { m_trustedCommands.clear(); }
    void setPlayer(int seat, const Player &player);

signals:
    void frameChanged(const tf::Frame &frame);
    /// Sent after every frame, and whenever bots start or stop or the match closes.
    void stateChanged();
    void noticed(const QString &text);

private:
    /// Shows where the game stands.
    void publish(Frame::Cause cause);
    void show(int cursor, Frame::Cause cause);
    void followRepeats(Frame::Cause cause);
    Status checkScript(const QString &action) const;
    void runAutoPlayer();
    void beginAutomatic();
    void playAutomatic(const QString &action);
    void handleFailure(const QString &cause);
    bool wouldOverwriteHistory() const;
    QList<int> humansInPlay() const;
    const Seat &mover() const;

    std::optional<Match> m_match;
    QList<Tutorial::Step> m_script;
    Frame m_frame;
    HistoryModel m_history;
    ScreenHolder m_screen;
    AutoPlayer m_autoPlayer;
    Random m_random;
    QMap<int, QString> m_repeats; ///< By seat.
    QSet<QString> m_trustedCommands;
    QString m_programFailure;
    bool m_isPaused = false;
    int m_speed = 1;
};

} // namespace tf
