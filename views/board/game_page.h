#pragma once

#include "model/items/result_summary.h"
#include "model/match/frame.h"
#include "model/match/setup.h"
#include "views/board/rule_section.h"
#include "views/sound/sound.h"

#include <QWidget>

namespace tf {

class BoardView;
struct EditorUi;
class HistoryModel;
class Profile;
struct Mission;

/// What one game puts in the window: this widget as the board, and side panels.
class GamePage : public QWidget
{
    Q_OBJECT

public:
    struct Panel
    {
        QString id;
        QString title;
        Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
        QWidget *widget = nullptr;
        int stretch = 1; ///< Its share of the height that the panels on its side can spare.
    };

    using QWidget::QWidget;

    /// Called once. The window takes the widgets over, and deletes them before the page.
    virtual QList<Panel> createPanels() = 0;
    virtual BoardView &board() const = 0;
    /// Called once, before any frame. The history outlives the page, and is never behind a frame.
    virtual void setHistory(const HistoryModel &) {}
    /// Called before each frame. In a puzzle, a page may leave out what has no part in the task.
    virtual void setPuzzle(bool) {}
    virtual void present(const Frame &frame) = 0;
    /// The orders of a hint, for gestures to begin from.
    virtual void suggest(const QStringList &) {}
    /// What the human to move can do now.
    virtual QString prompt() const = 0;
    /// What to show with the result of the game on the board, if anything.
    virtual std::optional<ResultSummary> resultSummary() const { return std::nullopt; }

    /// Each key of the board, and what it does.
    virtual QList<QStringList> keys() const = 0;

    // The page's QWidget::actions() go in the View menu and the toolbar.

signals:
    void actionProposed(const QString &action);
    /// To be played on each of this seat's turns, until something happens.
    void actionProposedUntilEvent(const QString &action);
    void promptChanged();
    /// The user tried something that is no action at all.
    void refused(const QString &reason);
};

/// What a campaign's page may ask of the window.
struct CampaignDesk
{
    const Game &game;
    Profile &profile;
    /// Begins the mission, or takes up its unfinished attempt.
    std::function<void(const Mission &)> play;
    /// Back to the start page.
    std::function<void()> leave;
};

/// A game's campaign, as the window offers it.
struct CampaignUi
{
    QString title;
    QString tagline;
    /// A few words, such as "Battle 3 of 8". Empty before it has been begun.
    QString (*progress)(const Game &, const Profile &) = nullptr;
    QWidget *(*createPage)(const CampaignDesk &) = nullptr;
};

/// The entry for one game in the window's table of games.
struct GameUi
{
    QString gameId;
    /// The seed is for the page's own suggestions, such as a first layout of ships.
    GamePage *(*createPage)(Seed) = nullptr;
    /// Paints the start page's picture into 400 by 260 units.
    void (*paintCover)(QPainter &) = nullptr;
    /// The rules in words and pictures, with the numbers of this game.
    QList<RuleSection> (*rulebook)(const PublicSetup &, const SeatView &view) = nullptr;
    /// If set, the settings dialog shows this picture of a setup. It must give no secret away.
    void (*paintPreview)(QPainter &, const QRectF &, const Setup &) = nullptr;
    /// If set, what the frame's last events sound like, in order.
    QList<Sound> (*sounds)(const Frame &) = nullptr;
    /// If set, positions of the game can be set up.
    EditorUi (*createEditor)(const Catalog &) = nullptr;
    std::optional<CampaignUi> campaign;
};

inline const GameUi &uiOf(const QList<GameUi> &uis, const QString &gameId)
{
    return *std::ranges::find(uis, gameId, &GameUi::gameId);
}

inline constexpr QRectF coverArea(0, 0, 400, 260);

} // namespace tf
