#include "views/start/start_page.h"

#include "controllers/clubs/clubs.h"
#include "controllers/settings/quick_play.h"
#include "controllers/settings/recent_files.h"
#include "views/puzzles/puzzle_card.h"
#include "views/start/campaign_tile.h"
#include "views/start/continue_row.h"
#include "views/start/game_column.h"
#include "views/start/side_cards.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace tf {
namespace {

constexpr int widestPage = 1480;

// The rows share the page's height in these proportions, and grow no taller.
constexpr int tallestGames = 464;
constexpr int tallestCampaigns = 112;
constexpr int tallestSideCards = 128;

QHBoxLayout *tileRow()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(tileGap);
    return row;
}

QWidget *createNameField()
{
    auto *name = new QLineEdit(ownName());
    name->setObjectName("ownName");
    name->setAccessibleName(StartPage::tr("Your name"));
    name->setPlaceholderText(name->accessibleName());
    name->setMaxLength(longestTypedName);
    name->setFixedWidth(name->fontMetrics().height() * 9);
    QObject::connect(name, &QLineEdit::textEdited, name, setOwnName);
    return name;
}

QLayout *createMasthead(QWidget *recentFiles, QWidget *open, QWidget *name)
{
    QLabel *logo = plainLabel();
    logo->setPixmap(logoIcon().pixmap(4 * Theme::space));
    auto *row = new QHBoxLayout;
    row->setSpacing(Theme::space);
    row->addWidget(logo);
    row->addWidget(headingLabel(StartPage::tr("Three Fronts"), 1.7));
    row->addStretch();
    row->addWidget(recentFiles);
    row->addWidget(open);
    row->addWidget(name);
    return row;
}

} // namespace

StartPage::StartPage(const Catalog &catalog, const QList<GameUi> &uis,
                     const WindowControllers &controllers)
    : m_catalog(catalog), m_keptGames(controllers.keptGames), m_profile(controllers.profile),
      m_recentFiles(new QWidget)
{
    m_recentFiles->setProperty("compact", true);
    (new QHBoxLayout(m_recentFiles))->setContentsMargins({});
    auto *open = new QPushButton(themedIcon("open"), tr("Open a Saved Game…"));
    open->setFlat(true);
    open->setProperty("quiet", true);
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    QWidget *name = createNameField();

    auto *waiting = new ContinueRow(m_keptGames, controllers.clubs.yourTurn(), uis, *name);
    connect(waiting, &ContinueRow::keptGameChosen, this, &StartPage::resumeRequested);
    connect(waiting, &ContinueRow::discardRequested, this, &StartPage::discard);
    connect(waiting, &ContinueRow::clubGameChosen, this, &StartPage::clubGameChosen);

    auto *page = new QWidget;
    page->setMaximumWidth(widestPage);
    auto *rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    rows->setSpacing(12);
    rows->addStretch();
    rows->addLayout(createMasthead(m_recentFiles, open, name));
    rows->addWidget(waiting);
    rows->addLayout(createGames(uis), tallestGames);
    if (std::ranges::any_of(uis, [](const GameUi &ui) { return ui.campaign.has_value(); }))
        rows->addLayout(createCampaigns(uis), tallestCampaigns);
    rows->addLayout(createSideCards(controllers), tallestSideCards);
    rows->addStretch();

    auto *outer = new QHBoxLayout(this);
    outer->setContentsMargins(3 * Theme::space, Theme::space, 3 * Theme::space, 12);
    outer->addWidget(page);
}

void StartPage::showEvent(QShowEvent *)
{
    m_keptGames.reload();
    listRecentFiles();
}

void StartPage::hideEvent(QHideEvent *)
{
    m_keptGames.stopLoading();
}

QLayout *StartPage::createGames(const QList<GameUi> &uis)
{
    QHBoxLayout *row = tileRow();
    for (const GameUi &ui : uis) {
        auto *column = new GameColumn(**m_catalog.find(ui.gameId), ui, m_profile);
        column->setMaximumHeight(tallestGames);
        connect(column, &GameColumn::playRequested, this, &StartPage::playRequested);
        connect(column, &GameColumn::setupRequested, this, &StartPage::setupRequested);
        connect(column, &GameColumn::learnRequested, this, &StartPage::learnRequested);
        row->addWidget(column, 1);
        if (!focusProxy())
            setFocusProxy(column);
    }
    return row;
}

QLayout *StartPage::createCampaigns(const QList<GameUi> &uis)
{
    constexpr std::array tints{SeatColor::Orange, SeatColor::Violet, SeatColor::Blue};
    QHBoxLayout *row = tileRow();
    for (const GameUi &ui : uis) {
        if (!ui.campaign)
            continue;
        const Game &game = **m_catalog.find(ui.gameId);
        auto *tile =
            new CampaignTile(game, *ui.campaign, m_profile, tints.at(row->count() % tints.size()));
        tile->setMaximumHeight(tallestCampaigns);
        connect(tile, &Tile::clicked, this, [this, &game] { emit campaignRequested(game); });
        row->addWidget(tile, 1);
    }
    return row;
}

QLayout *StartPage::createSideCards(const WindowControllers &controllers)
{
    auto *friends = new FriendsCard(controllers.clubs.list());
    connect(friends, &FriendsCard::hostRequested, this, &StartPage::hostRequested);
    connect(friends, &FriendsCard::joinRequested, this, &StartPage::joinRequested);
    connect(friends, &FriendsCard::clubChosen, this, &StartPage::clubChosen);
    auto *progress = new ProgressCard(controllers.achievements);
    connect(progress, &ProgressCard::achievementsRequested, this,
            &StartPage::achievementsRequested);
    connect(progress, &ProgressCard::recordRequested, this, &StartPage::recordRequested);
    connect(progress, &ProgressCard::libraryRequested, this, &StartPage::libraryRequested);

    QHBoxLayout *row = tileRow();
    for (QWidget *card :
         QList<QWidget *>{new PuzzleCard(m_catalog, controllers.puzzles), friends, progress}) {
        card->setProperty("tile", true);
        card->setMaximumHeight(tallestSideCards);
        row->addWidget(card, 1);
    }
    return row;
}

void StartPage::listRecentFiles()
{
    qDeleteAll(m_recentFiles->findChildren<QPushButton *>());
    for (const QString &path : recentFiles().mid(0, 2)) {
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                                      fontMetrics().height() * 9);
        auto *button = new QPushButton(plainMenuText(name));
        button->setFlat(true);
        button->setProperty("quiet", true);
        button->setToolTip(plainToolTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recentFiles->layout()->addWidget(button);
    }
}

void StartPage::discard(const QString &journalPath)
{
    if (m_keptGames.mayDiscard(journalPath)
        && !confirms(*this, tr("Discard This Game?"),
                     tr("The unfinished game will be gone for good. Discard it?")))
        return;
    if (const Status discarded = m_keptGames.discard(journalPath); !discarded)
        emit failed(discarded.error().message);
}

} // namespace tf
