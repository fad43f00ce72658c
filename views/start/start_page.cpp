#include "views/start/start_page.h"

#include "controllers/settings/quick_play.h"
#include "controllers/settings/recent_files.h"
#include "views/puzzles/puzzle_card.h"
#include "views/start/continue_list.h"
#include "views/start/game_card.h"
#include "views/start/quick_play_bar.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>

namespace tf {
namespace {

constexpr int widestColumn = 1368;

QPushButton *linkButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QString badgeOf(const Career &career, const Cast &cast)
{
    if (career.games == 0)
        return {};
    const auto next = career.nextToBeat();
    return StartPage::tr("Rating %1").arg(career.ratingText()) + " · "
           + (next ? StartPage::tr("Next to beat: %1").arg(cast.nameOf(*next))
                   : StartPage::tr("Master beaten"));
}

void showTutorials(const Profile &profile, const Game &game, QPushButton &button)
{
    const QString onward = profile.isTutorialDone(game, 1) ? StartPage::tr("Tutorials Done")
                                                           : StartPage::tr("Learn to Play Well");
    button.setText(profile.isTutorialDone(game, 0) ? onward : StartPage::tr("Learn to Play"));
    const bool areBothDone = profile.isTutorialDone(game, 0) && profile.isTutorialDone(game, 1);
    button.setIcon(areBothDone ? themedIcon("done") : QIcon());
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

QLayout *createMasthead()
{
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->addWidget(headingLabel(StartPage::tr("Three Fronts"), 2.6), 0, 1, Qt::AlignHCenter);
    grid->addWidget(
        plainLabel(
            StartPage::tr("Choose your front. One click starts a game against the computer."),
            "muted"),
        1, 1, Qt::AlignHCenter);
    grid->addWidget(createNameField(), 0, 2, 2, 1, Qt::AlignRight | Qt::AlignBottom);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    return grid;
}

} // namespace

StartPage::StartPage(const Catalog &catalog, const QList<GameUi> &uis, KeptGames &keptGames,
                     PuzzleRun &puzzles, const Profile &profile)
    : m_keptGames(keptGames), m_profile(profile), m_recentFiles(new QHBoxLayout)
{
    auto *cards = new QHBoxLayout;
    cards->setSpacing(3 * Theme::space);
    for (const GameUi &ui : uis)
        cards->addWidget(createGameColumn(catalog, ui), 1);

    auto *more = new QHBoxLayout;
    more->setSpacing(3 * Theme::space);
    more->addWidget(new PuzzleCard(catalog, puzzles), 1);
    more->addWidget(createContinueRow(uis), 2);
    auto *open = new QPushButton(themedIcon("open"), tr("Open a Saved Game…"));
    connect(open, &QPushButton::clicked, this, [this] { emit openRequested({}); });
    auto *files = new QHBoxLayout;
    auto *host = new QPushButton(themedIcon("friends"), tr("Play a Friend…"));
    auto *join = new QPushButton(themedIcon("join"), tr("Join a Game…"));
    connect(host, &QPushButton::clicked, this, &StartPage::hostRequested);
    connect(join, &QPushButton::clicked, this, &StartPage::joinRequested);
    for (QPushButton *button : {host, join, open})
        files->addWidget(button);
    files->addLayout(m_recentFiles);
    files->addStretch(1);
    for (const auto &[text, signal] : {std::pair(tr("Your Games"), &StartPage::libraryRequested),
                                       std::pair(tr("Your Record"), &StartPage::recordRequested)}) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, signal);
        files->addWidget(button);
    }

    auto *column = new QWidget;
    column->setMaximumWidth(widestColumn);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addStretch(2);
    layout->addLayout(createMasthead());
    layout->addSpacing(Theme::space);
    layout->addLayout(cards);
    layout->addLayout(m_rows);
    layout->addLayout(more);
    layout->addSpacing(4);
    layout->addLayout(files);
    layout->addStretch(3);

    auto *outer = new QHBoxLayout(this);
    outer->setContentsMargins(3 * Theme::space, 4, 3 * Theme::space, 4);
    outer->addWidget(column);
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

QWidget *StartPage::createGameColumn(const Catalog &catalog, const GameUi &ui)
{
    const Game &game = **catalog.find(ui.gameId);
    auto *card = new GameCard(game, ui);
    auto *learn = linkButton(tr("Learn to Play"));
    auto *setup = linkButton(tr("Rules and Players…"));
    learn->setObjectName("learn." + game.id);
    const auto showProgress = [this, &game, card, learn] {
        card->setBadge(badgeOf(m_profile.career(game), game.cast));
        showTutorials(m_profile, game, *learn);
    };
    connect(&m_profile, &Profile::changed, card, showProgress);
    showProgress();
    learn->setAccessibleName(tr("Learn to play %1").arg(game.title));
    setup->setAccessibleName(tr("Rules and players of %1").arg(game.title));
    connect(card, &GameCard::clicked, this, [this, &game] { emit playRequested(game); });
    connect(learn, &QPushButton::clicked, this, [this, &game] {
        emit learnRequested(game, m_profile.isTutorialDone(game, 0) ? 1 : 0);
    });
    connect(setup, &QPushButton::clicked, this, [this, &game] { emit setupRequested(game); });

    auto *choices = new QuickPlayBar(game);
    connect(choices, &QuickPlayBar::levelChanged, card, &GameCard::setOpponent);

    auto *holder = new QWidget;
    auto *column = new QGridLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(card, 0, 0, 1, 2);
    column->addWidget(choices, 1, 0, 1, 2);
    column->addWidget(learn, 2, 0);
    column->addWidget(setup, 2, 1);
    if (!focusProxy())
        setFocusProxy(card);
    return holder;
}

QWidget *StartPage::createContinueRow(const QList<GameUi> &uis)
{
    auto *list = new ContinueList(m_keptGames, uis);
    connect(list, &ContinueList::chosen, this, &StartPage::resumeRequested);
    connect(list, &ContinueList::discardRequested, this, &StartPage::discard);

    auto *row = new QWidget;
    auto *layout = new QVBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(headingLabel(tr("Continue"), 1.1));
    layout->addWidget(list);
    row->hide();
    onRowCountChanged(m_keptGames, row,
                      [this, row] { row->setVisible(m_keptGames.rowCount() > 0); });
    return row;
}

void StartPage::listRecentFiles()
{
    while (const std::unique_ptr<QLayoutItem> item{m_recentFiles->takeAt(0)})
        delete item->widget();
    for (const QString &path : recentFiles().mid(0, 2)) {
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                                      fontMetrics().height() * 7);
        auto *button = linkButton(plainMenuText(name));
        button->setMinimumWidth(1); // Long names must not widen the window.
        button->setToolTip(plainToolTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
        m_recentFiles->addWidget(button);
    }
}

void StartPage::discard(const QString &journalPath)
{
    if (!confirms(*this, tr("Discard This Game?"),
                  tr("The unfinished game will be gone for good. Discard it?")))
        return;
    if (const Status discarded = m_keptGames.discard(journalPath); !discarded)
        emit failed(discarded.error().message);
}

} // namespace tf
