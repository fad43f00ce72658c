#pragma once

#include "controllers/profile/profile.h"
#include "controllers/puzzles/puzzle_run.h"
#include "controllers/session/kept_games.h"
#include "views/board/game_page.h"

#include <QVBoxLayout>
#include <QWidget>

namespace tf {

/// The first screen: a picture card for each game, the games to continue, and recent files.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage(const Catalog &catalog, const QList<GameUi> &uis, KeptGames &keptGames,
              PuzzleRun &puzzles, const Profile &profile);

    /// Under the games' cards.
    void addRow(QWidget *row) { m_rows->addWidget(row); }

signals:
    void playRequested(const tf::Game &game);
    void setupRequested(const tf::Game &game);
    void learnRequested(const tf::Game &game, int tutorial);
    void hostRequested();
    void joinRequested();
    void recordRequested();
    void libraryRequested();
    void resumeRequested(const QString &journalPath);
    /// With no path, the user is to choose one.
    void openRequested(const QString &path);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *createGameColumn(const Catalog &catalog, const GameUi &ui);
    QWidget *createContinueRow(const QList<GameUi> &uis);
    void listRecentFiles();
    void discard(const QString &journalPath);

    KeptGames &m_keptGames;
    const Profile &m_profile;
    QHBoxLayout *m_recentFiles;
    QVBoxLayout *m_rows = new QVBoxLayout;
};

} // namespace tf
