#include "views/games/evopawness/page.h"

#include "views/games/evopawness/cover.h"
#include "views/games/evopawness/editor.h"
#include "views/games/evopawness/gauntlet/gauntlet_page.h"
#include "views/games/evopawness/inspector.h"
#include "views/games/evopawness/players_panel.h"
#include "views/games/evopawness/rulebook.h"
#include "views/games/evopawness/sounds.h"
#include "views/games/evopawness/squares_view.h"
#include "views/style/art.h"

#include <QAction>
#include <QStackedLayout>

namespace tf::evopawness {

Page::Page()
    : m_scene(new Scene(m_models, m_input, this)),
      m_board(new SquaresView(m_models, m_input, *m_scene))
{
    (new QStackedLayout(this))->addWidget(m_board);
    setFocusProxy(m_board);

    addAction(themedIcon("flip"), tr("&Flip Board"), QKeySequence(tr("Ctrl+F")), this, [this] {
        m_input.select(Square::None);
        setNearSeat(1 - m_scene->nearSeat());
    })->setIconText(tr("Flip"));
}

QList<GamePage::Panel> Page::createPanels()
{
    m_players = new PlayersPanel(m_models);
    return {
        {"players", tr("Players"), Qt::LeftDockWidgetArea, m_players},
        {"inspector", tr("Pawn Inspector"), Qt::RightDockWidgetArea, new Inspector(m_input), 0}};
}

BoardView &Page::board() const
{
    return *m_board;
}

QList<QStringList> Page::keys() const
{
    return {
        {tr("Arrows"), tr("Move the cursor")},
        {tr("Enter or Space"),
         tr("Select a piece, or play to the square; on the selected piece, activate or evolve")},
        {tr("Esc"), tr("Let go of the piece")}};
}

void Page::beginMatch(const Frame &frame)
{
    const bool onlyBlackIsHuman =
        frame.seats[black].player.isHuman() && !frame.seats[white].player.isHuman();
    setNearSeat(onlyBlackIsHuman ? black : white);
}

void Page::setNearSeat(int seat)
{
    m_scene->setNearSeat(seat);
    m_players->setNearSeat(seat);
}

GameUi gameUi()
{
    return {"evopawness", [](Seed) -> GamePage * { return new Page; },
            paintCover,   rulebook,
            nullptr,      soundsOf,
            createEditor, gauntletUi()};
}

} // namespace tf::evopawness
