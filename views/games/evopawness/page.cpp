#include "views/games/evopawness/page.h"

#include "model/games/evopawness/rules/notation.h"
#include "views/games/evopawness/board_input.h"
#include "views/games/evopawness/cover.h"
#include "views/games/evopawness/inspector.h"
#include "views/games/evopawness/players_panel.h"
#include "views/games/evopawness/rulebook.h"
#include "views/style/art.h"

#include <QAction>
#include <QStackedLayout>

namespace tf::evopawness {

Page::Page() : m_scene(new Scene(m_models, this)), m_board(new BoardInput(m_models, *m_scene))
{
    (new QStackedLayout(this))->addWidget(m_board);
    setFocusProxy(m_board);
    connect(m_board, &BoardInput::chosen, this, &Page::propose);
    connect(m_board, &BoardInput::refused, this, &Page::refused);
    connect(&m_models, &Models::selectionChanged, this, &Page::promptChanged);

    addAction(themedIcon("flip"), tr("&Flip Board"), QKeySequence(tr("Ctrl+F")), this, [this] {
        m_models.select(Square::None);
        setNearSeat(1 - m_scene->nearSeat());
    });
}

QList<GamePage::Panel> Page::createPanels()
{
    m_players = new PlayersPanel(m_models);
    auto *inspector = new Inspector(m_models);
    connect(inspector, &Inspector::chosen, this, &Page::propose);
    return {{"players", tr("Players"), Qt::LeftDockWidgetArea, m_players},
            {"inspector", tr("Pawn Inspector"), Qt::RightDockWidgetArea, inspector}};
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

void Page::propose(Action action)
{
    emit actionProposed(actionText(action));
}

void Page::setNearSeat(int seat)
{
    m_scene->setNearSeat(seat);
    m_players->setNearSeat(seat);
}

GameUi gameUi()
{
    return {"evopawness", [](Seed) -> GamePage * { return new Page; }, paintCover, rulebook};
}

} // namespace tf::evopawness
