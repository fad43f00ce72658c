#include "views/start/game_column.h"

#include "controllers/settings/quick_play.h"
#include "views/start/game_card.h"
#include "views/start/quick_play_chooser.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {
namespace {

QString badgeOf(const Career &career, const Cast &cast)
{
    if (career.games == 0)
        return {};
    const auto next = career.nextToBeat();
    return GameColumn::tr("Rating %1").arg(career.ratingText()) + " · "
           + (next ? GameColumn::tr("Next to beat: %1").arg(cast.nameOf(*next))
                   : GameColumn::tr("Master beaten"));
}

} // namespace

GameColumn::GameColumn(const Game &game, const GameUi &ui, const Profile &profile)
    : m_game(game), m_profile(profile), m_card(new GameCard(game, ui)),
      m_choices(new QPushButton(themedIcon("rules"), {})), m_learn(new QPushButton)
{
    m_choices->setObjectName("choices." + game.id);
    m_choices->setProperty("quiet", true);
    m_choices->setToolTip(tr("Choose your opponent, the rules and your side"));
    m_choices->setMinimumWidth(1); // A preset's long name must not widen the window.
    m_learn->setObjectName("learn." + game.id);
    m_learn->setAccessibleName(tr("Learn to play %1").arg(game.title));

    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(6, 0, 6, 5);
    foot->setSpacing(0);
    for (QPushButton *button : {m_choices, m_learn}) {
        button->setFlat(true);
        button->setCursor(Qt::PointingHandCursor);
        foot->addWidget(button);
    }
    foot->insertStretch(1);
    setProperty("compact", true);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_card, 0, 0);
    grid->addLayout(foot, 0, 0, Qt::AlignBottom);
    setFocusProxy(m_card);

    connect(m_card, &GameCard::clicked, this, [this] { emit playRequested(m_game); });
    connect(m_choices, &QPushButton::clicked, this, &GameColumn::choose);
    connect(m_learn, &QPushButton::clicked, this,
            [this] { emit learnRequested(m_game, m_profile.isTutorialDone(m_game, 0) ? 1 : 0); });
    connect(&profile, &Profile::changed, this, &GameColumn::showProgress);
}

/// The user's presets may have changed since it was last seen.
void GameColumn::showEvent(QShowEvent *)
{
    showProgress();
}

void GameColumn::showProgress()
{
    const Career career = m_profile.career(m_game);
    QuickPlay::followLadder(m_game, career);
    m_card->setBadge(badgeOf(career, m_game.cast));
    const bool hasBegun = m_profile.isTutorialDone(m_game, 0);
    const bool isDone = hasBegun && m_profile.isTutorialDone(m_game, 1);
    const QString onward = isDone ? tr("Tutorials Done") : tr("Learn to Play Well");
    m_learn->setText(hasBegun ? onward : tr("Learn to Play"));
    m_learn->setIcon(isDone ? themedIcon("done") : QIcon());
    setStyleProperty(*m_learn, "quiet", isDone);
    showChoices();
}

void GameColumn::showChoices()
{
    const QuickPlay play = QuickPlay::load(m_game);
    const QList<Preset> &presets = m_game.schema.presets;
    const auto preset = std::ranges::find(presets, play.preset, &Preset::id);
    const QString rules = preset == presets.end() ? play.preset : preset->label;
    m_card->setOpponent(play.level);
    m_choices->setText(tr("%1 rules…")
                           .arg(plainMenuText(fontMetrics().elidedText(
                               rules, Qt::ElideRight, fontMetrics().height() * 5))));
    m_choices->setAccessibleName(tr("Opponent, rules and side in %1: %2, %3")
                                     .arg(m_game.title, m_game.cast.labelOf(play.level), rules));
}

void GameColumn::choose()
{
    auto *chooser = new QuickPlayChooser(m_game, m_profile.career(m_game), *this);
    connect(chooser, &QuickPlayChooser::changed, this, &GameColumn::showChoices);
    connect(chooser, &QuickPlayChooser::playRequested, m_card, &GameCard::click);
    connect(chooser, &QuickPlayChooser::setupRequested, this,
            [this] { emit setupRequested(m_game); });
    chooser->popUpOver(*m_card);
}

} // namespace tf
