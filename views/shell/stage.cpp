#include "views/shell/stage.h"

#include "controllers/clubs/clubs.h"
#include "views/play/curtain.h"
#include "views/play/out_prompt.h"
#include "views/play/program_prompt.h"
#include "views/play/result_banner.h"
#include "views/start/start_page.h"
#include "views/widgets/notice.h"

#include <QEvent>

namespace tf {

Stage::Stage(const Catalog &catalog, QList<GameUi> uis, const WindowControllers &controllers,
             Notice &notice, Seed seed)
    : m_uis(std::move(uis)), m_client(controllers.client), m_launcher(controllers.launcher),
      m_profile(controllers.profile), m_clubs(controllers.clubs), m_pageSeeds(seed),
      m_startPage(new StartPage(catalog, m_uis, controllers)),
      m_banner(new ResultBanner(controllers, this)), m_curtain(new Curtain(this)), m_notice(&notice)
{
    auto *out = new OutPrompt(m_client, this);
    connect(out, &OutPrompt::reviewRequested, m_banner, &ResultBanner::reviewRequested);
    for (QWidget *cover :
         {static_cast<QWidget *>(out), static_cast<QWidget *>(new ProgramPrompt(m_client, this)),
          static_cast<QWidget *>(m_banner), static_cast<QWidget *>(m_curtain)})
        cover->installEventFilter(this);
    addWidget(m_startPage);
    setFocusProxy(m_startPage);

    connect(m_startPage, &StartPage::failed, m_notice, &Notice::warn);
    connect(m_curtain, &Curtain::accepted, this, [this] { m_client.submit(request::HandOver{}); });
    connect(&m_client, &Client::noticed, m_notice, &Notice::tell);
    connect(&m_client, &Client::refused, m_notice, &Notice::warn);
    connect(&m_client, &Client::accepted, m_notice, &Notice::forgive);
    connect(&m_client, &Client::opened, this, [this] { showGame(m_client.setup().game); });
    connect(&m_client, &Client::frameChanged, this, &Stage::present);
    connect(&m_client, &Client::closed, this, [this] {
        if (page())
            showGame(nullptr);
    });
}

void Stage::showInsteadOfGame(QWidget *widget)
{
    if (indexOf(widget) < 0)
        addWidget(widget);
    bringForward(widget, nullptr);
}

void Stage::showCampaign(const Game &game)
{
    const std::optional<CampaignUi> &campaign = uiOf(m_uis, game.id).campaign;
    if (!campaign || ((m_client.hasGame() || m_clubs.shown()) && !m_launcher.putAside()))
        return;
    QWidget *&page = m_campaignPages[game.id];
    if (!page)
        page = campaign->createPage(
            {game, m_profile, [this](const Mission &mission) { m_launcher.playMission(mission); },
             [this] { showInsteadOfGame(m_startPage); }});
    showInsteadOfGame(page);
}

bool Stage::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        emit screenChanged();
    return false;
}

GamePage *Stage::pageFor(const Game &game)
{
    GamePage *&page = m_pages[game.id];
    if (page)
        return page;
    page = uiOf(m_uis, game.id).createPage(m_pageSeeds.next());
    page->setHistory(m_client.history());
    addWidget(page);
    connect(page, &GamePage::actionProposed, this,
            [this](const QString &action) { m_client.submit(request::Play{action}); });
    connect(page, &GamePage::actionProposedUntilEvent, this, [this](const QString &action) {
        m_client.submit(request::Play{.action = action, .untilEvent = true});
    });
    connect(page, &GamePage::refused, m_notice, &Notice::warn);
    connect(page, &GamePage::promptChanged, this, &Stage::passPromptOn);
    emit pageCreated(game.id, *page);
    return page;
}

void Stage::showGame(const Game *game)
{
    bringForward(game ? static_cast<QWidget *>(pageFor(*game)) : m_startPage, game);
}

void Stage::bringForward(QWidget *widget, const Game *game)
{
    setCurrentWidget(widget);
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
    emit screenChanged();
}

void Stage::passPromptOn()
{
    emit promptChanged(page() && m_client.frame().awaitsHuman ? page()->prompt() : QString());
}

void Stage::present(const Frame &frame)
{
    page()->setPuzzle(m_client.progress().hasOwnVerdict);
    page()->present(frame);
    passPromptOn();
    if (frame.awaitsHandOver)
        m_notice->hide(); // A refused order is its author's secret too.
    if (m_curtain->hasFocus() || m_banner->isAncestorOf(focusWidget()))
        setFocus();
    m_curtain->follow(frame);
    // Not again each time that the timeline comes back to the end.
    const bool wasLookingBack = std::exchange(m_isLookingBack, frame.isLookingBack);
    if (frame.outcome && !frame.isLookingBack && !wasLookingBack
        && !m_client.progress().hasOwnVerdict)
        m_banner->present(m_client, page()->resultSummary());
    else
        m_banner->hide();
}

} // namespace tf
