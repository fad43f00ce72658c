#pragma once

#include "controllers/play/game_controller.h"
#include "views/board/game_page.h"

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
    Stage(const Catalog &catalog, QList<GameUi> uis, GameController &controller);

    StartPage &startPage() const { return *m_startPage; }
    ResultBanner &banner() const { return *m_banner; }
    Notice &notice() const { return *m_notice; }
    /// Null on the start page.
    GamePage *page() const { return qobject_cast<GamePage *>(currentWidget()); }
    /// Shows a refusal, or takes the last one away. True for success.
    bool report(const Status &status);

signals:
    /// A game's page is made when it is first needed, and then kept.
    void pageCreated(const QString &gameId, tf::GamePage &page);
    /// For every new match; null for the start page.
    void gameShown(const tf::Game *game);

private:
    GamePage *pageFor(const Game &game);
    void showGame(const Game *game);
    void present(const Frame &frame);

    QList<GameUi> m_uis;
    GameController &m_controller;
    QMap<QString, GamePage *> m_pages;
    bool m_isLookingBack = false;
    StartPage *m_startPage;
    ResultBanner *m_banner;
    Curtain *m_curtain;
    Notice *m_notice;
};

} // namespace tf
