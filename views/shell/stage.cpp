#include "views/shell/stage.h"

#include "model/core/seed.h"
#include "views/shell/curtain.h"
#include "views/shell/notice.h"
#include "views/shell/program_prompt.h"
#include "views/shell/result_banner.h"
#include "views/shell/start_page.h"

namespace tf {

Stage::Stage(const Catalog &catalog, QList<GameUi> uis, GameController &controller)
    : m_uis(std::move(uis)), m_controller(controller), m_startPage(new StartPage(catalog, m_uis)),
      m_banner(new ResultBanner(this)), m_curtain(new Curtain(this)), m_notice(new Notice(this))
{
    new ProgramPrompt(controller, this);
    addWidget(m_startPage);
    setFocusProxy(m_startPage);
    connect(m_startPage, &StartPage::failed, m_notice, &Notice::warn);
    connect(m_curtain, &Curtain::accepted, &controller, &GameController::handOver);
    connect(&controller, &GameController::noticed, m_notice, &Notice::tell);
    connect(&controller, &GameController::frameChanged, this, &Stage::present);
    connect(&controller, &GameController::stateChanged, this, [this] {
        if (page() && !m_controller.match())
            showGame(nullptr);
    });
}

bool Stage::report(const Status &status)
{
    if (status)
        m_notice->forgive();
    else
        m_notice->warn(status.error().message);
    return bool(status);
}

GamePage *Stage::pageFor(const Game &game)
{
    GamePage *&page = m_pages[game.id];
    if (page)
        return page;
    page = uiOf(m_uis, game.id).createPage(freshSeed());
    addWidget(page);
    connect(page, &GamePage::actionProposed, this,
            [this](const QString &action) { report(m_controller.propose(action)); });
    connect(page, &GamePage::actionProposedUntilEvent, this,
            [this](const QString &action) { report(m_controller.proposeUntilEvent(action)); });
    connect(page, &GamePage::refused, m_notice, &Notice::warn);
    emit pageCreated(game.id, *page);
    return page;
}

void Stage::showGame(const Game *game)
{
    setCurrentWidget(game ? static_cast<QWidget *>(pageFor(*game)) : m_startPage);
    setFocusProxy(currentWidget());
    setFocus();
    // A stack is otherwise as large as its largest page, and the start page has no docks to share
    // with.
    setMinimumSize(currentWidget()->minimumSizeHint());
    m_isLookingBack = false;
    m_banner->hide();
    m_curtain->hide();
    m_notice->hide();
    emit gameShown(game);
}

void Stage::present(const Frame &frame)
{
    const Match &match = *m_controller.match();
    if (frame.cause == Frame::Cause::NewMatch)
        showGame(&match.game());
    page()->present(frame);
    if (frame.awaitsHandOver)
        m_notice->hide(); // A refused order is its author's secret too.
    if (m_curtain->hasFocus() || m_banner->isAncestorOf(focusWidget()))
        setFocus();
    m_curtain->follow(frame);
    // Not again each time that the timeline comes back to the end.
    const bool wasLookingBack = std::exchange(m_isLookingBack, frame.isLookingBack);
    if (frame.outcome && !frame.isLookingBack && !wasLookingBack)
        m_banner->present(match, !m_controller.script().isEmpty());
    else
        m_banner->hide();
}

} // namespace tf
