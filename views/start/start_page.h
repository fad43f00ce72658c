#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"
#include "views/play/window_controllers.h"

#include <QWidget>

namespace tf {

/// The first screen, a row for each thing that someone comes to do: continue, play, go on a
/// campaign, and then puzzles, friends and progress.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage(const Catalog &catalog, const QList<GameUi> &uis,
              const WindowControllers &controllers);

signals:
    void playRequested(const tf::Game &game);
    void setupRequested(const tf::Game &game);
    void learnRequested(const tf::Game &game, int tutorial);
    void campaignRequested(const tf::Game &game);
    void hostRequested();
    void joinRequested();
    void clubChosen(const tf::Entry &club);
    void clubGameChosen(const tf::Entry &game);
    void recordRequested();
    void achievementsRequested();
    void libraryRequested();
    void resumeRequested(const QString &journalPath);
    void openRequested();
    void fileChosen(const QString &path);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *createGames(const QList<GameUi> &uis);
    QLayout *createCampaigns(const QList<GameUi> &uis);
    QLayout *createSideCards(const WindowControllers &controllers);
    void listRecentFiles();
    void discard(const QString &journalPath);

    const Catalog &m_catalog;
    KeptGames &m_keptGames;
    const Profile &m_profile;
    QWidget *m_recentFiles;
};

} // namespace tf
