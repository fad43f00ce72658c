#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/agents/log_inbox.h"
#include "controllers/arena/arena.h"
#include "controllers/client/program_log.h"
#include "model/items/text_table_model.h"

#include <QTemporaryDir>
#include <QTimer>

namespace tf {

/// Plays a match or a tournament off the GUI thread, and shows how it stands in item models.
class ArenaRun : public QObject
{
    Q_OBJECT

public:
    enum class Games { Kept, Dropped };
    struct Standing
    {
        int player = 0;
        QString name;
        Elo elo;
    };

    explicit ArenaRun(QObject *parent = nullptr);

    TextTableModel players;    ///< The strongest first, unless it is a match.
    TextTableModel crossTable; ///< In the same order.
    TextTableModel seats;      ///< And then a row for the draws.
    TextTableModel games;      ///< In the order in which they ended.
    ProgramLog log;

    void start(ArenaPlan plan, Games keeping);
    /// The games that are finished still count.
    void cancel();
    bool isRunning() const { return m_isRunning; }
    const ArenaPlan &plan() const { return m_plan; }
    const ArenaResult &result() const { return m_result; }
    /// As the rows of `players`.
    const QList<Standing> &standings() const { return m_standings; }
    /// The test's log-likelihood ratio after each pair of games.
    const QList<double> &testProgress() const { return m_testProgress; }
    /// The length of the games, any verdict, and anything that went wrong.
    QString summary() const;
    /// Where a game of the list is saved, until the next start().
    QString pathInRow(int row) const;

signals:
    void changed();

private:
    void follow(const ArenaResult &result);
    void refresh();
    void listPlayers();
    void listSeats();
    void listGame(const GameRecord &game);
    QString playerName(int player) const;

    ArenaPlan m_plan;
    ArenaResult m_result;
    QList<Standing> m_standings;
    QList<double> m_testProgress;
    Warnings m_cautions; ///< Those that were known before the first game.
    bool m_isRunning = false;
    std::shared_ptr<QTemporaryDir> m_folder;
    QTimer m_refresh; ///< A class's games can end faster than its ratings can be fitted.
    LogInbox m_logInbox;
    AiThread m_thread;
};

} // namespace tf
