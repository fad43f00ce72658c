#pragma once

#include "views/board/game_page.h"
#include "views/play/window_controllers.h"

#include <QStackedWidget>

namespace tf {

class Curtain;
class Notice;
class ResultBanner;
class StartPage;

/// The middle of the window: the start page or the open game's page, and what floats over them.
class Stage : public QStackedWidget
{
    Q_OBJECT

public:
    /// The seed is for what pages suggest, such as a first layout.
    Stage(const Catalog &catalog, QList<GameUi> uis, const WindowControllers &controllers,
          Notice &notice, Seed seed);

    StartPage &startPage() const { return *m_startPage; }
    ResultBanner &banner() const { return *m_banner; }
    Notice &notice() const { return *m_notice; }
    /// While no game is open: the start page, or another that the stage then holds.
    void showInsteadOfGame(QWidget *widget);
    /// Leaves any open game, unless the user would rather keep it.
    void showCampaign(const Game &game);
    /// Null unless a game is shown.
    GamePage *page() const { return qobject_cast<GamePage *>(currentWidget()); }

signals:
    /// A game's page is made when it is first needed, and then kept.
    void pageCreated(const QString &gameId, tf::GamePage &page);
    /// For every new match; null for the start page.
    void gameShown(const tf::Game *game);
    /// What the page says that the human to move can do; empty if there is none.
    void promptChanged(const QString &prompt);
    /// Something else is now under the pointer, or has the focus.
    void screenChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    GamePage *pageFor(const Game &game);
    void showGame(const Game *game);
    void bringForward(QWidget *widget, const Game *game);
    void passPromptOn();
    void present(const Frame &frame);

    QList<GameUi> m_uis;
    Client &m_client;
    Launcher &m_launcher;
    Profile &m_profile;
    const Clubs &m_clubs;
    Random m_pageSeeds;
    QMap<QString, GamePage *> m_pages;
    QMap<QString, QWidget *> m_campaignPages;
    bool m_isLookingBack = false;
    StartPage *m_startPage;
    ResultBanner *m_banner;
    Curtain *m_curtain;
    Notice *m_notice;
};

} // namespace tf
