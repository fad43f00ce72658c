#include "views/play/result_banner.h"

#include "controllers/achievements/achievements.h"
#include "controllers/profile/records.h"
#include "views/achievements/triumph.h"
#include "views/play/summary_view.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/character_card.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

QString resultTitle(const Outcome &outcome, const PublicSetup &setup)
{
    const auto winner = outcome.winner();
    if (!winner)
        return ResultBanner::tr("Draw");
    if (setup.humans() == QList{*winner})
        return ResultBanner::tr("You win!");
    return ResultBanner::tr("%1 wins").arg(setup.seats[*winner].name);
}

ResultBanner::ResultBanner(const WindowControllers &controllers, QWidget *parent)
    : Overlay(parent), m_launcher(controllers.launcher), m_document(controllers.document),
      m_profile(controllers.profile), m_achievements(controllers.achievements),
      m_triumph(new Triumph(this)), m_title(headingLabel({}, 2)), m_reason(plainLabel()),
      m_record(plainLabel({}, "muted")), m_seed(plainLabel({}, "muted")),
      m_opponent(new CharacterCard(this))
{
    setObjectName("banner");
    m_record->setObjectName("bannerRecord");
    m_seed->setFont(uiFont(0.85));
    m_seed->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->addWidget(m_triumph);
    for (QLabel *label : {m_title, m_reason, m_record, m_seed}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }

    m_opponent->setFixedWidth(fontMetrics().height() * 17);
    layout->insertWidget(layout->indexOf(m_record), m_opponent, 0, Qt::AlignHCenter);

    auto *buttons = new QHBoxLayout;
    const auto addButton = [&](const QString &text, auto slot) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, slot);
        buttons->addWidget(button);
        return button;
    };
    m_onward = addButton({}, [this] { m_launcher.startAnew(*m_launcher.nextChallenge()); });
    m_onward->setProperty("primary", true);
    m_rematch = addButton(tr("Rematch"), [this] { m_launcher.startRematch(); });
    addButton(tr("Review"), &ResultBanner::reviewRequested);
    addButton(tr("See Board"), &ResultBanner::hide);
    layout->addSpacing(Theme::space);
    layout->addLayout(buttons);
    connect(&m_profile, &Profile::changed, this, &ResultBanner::readRecord);
}

void ResultBanner::present(const Client &client, const std::optional<ResultSummary> &summary)
{
    const Outcome &outcome = *client.frame().outcome;
    const bool isTutorial = client.tutorial() != nullptr;
    m_title->setText(resultTitle(outcome, client.setup()));
    m_reason->setText(outcome.reason);
    const Cast &cast = client.setup().game->cast;
    m_opponent->present(cast, isTutorial ? Player() : client.setup().opponent().value_or(Player()));
    m_recorded.reset();
    if (!isTutorial && !m_document.firstPosition())
        m_recorded.emplace(client.setup(), client.progress().seed.value_or(0));
    const auto opponent = client.setup().opponent();
    const bool hasWon =
        m_recorded && opponent && outcome.winner() == client.setup().humans().first();
    m_beaten = hasWon ? opponent->level() : std::nullopt;
    m_triumph->hide();
    showTriumph();
    m_record->hide();
    m_seed->setText(tr("Seed %1").arg(client.progress().seed.value_or(0)));
    m_seed->setVisible(!isTutorial);
    delete std::exchange(m_summary, summary ? createSummaryView(*summary) : nullptr);
    if (m_summary) {
        auto *column = static_cast<QBoxLayout *>(layout());
        column->insertWidget(column->indexOf(m_record), m_summary);
        m_summary->show();
    }

    const auto onward = m_launcher.nextChallenge();
    m_onward->setVisible(onward.has_value());
    if (onward)
        m_onward->setText(isTutorial ? tr("Play a Full Game")
                                     : tr("Play %1").arg(cast.nameOf(*onward->opponent())));
    m_rematch->setVisible(!isTutorial);
    setStyleProperty(*m_rematch, "primary", !onward);
    popUp(fontMetrics().height() * (summary ? 29 : 26));
    // Not on a button, which the key that ended the game might press.
    setFocus();
    readRecord();
}

void ResultBanner::readRecord()
{
    if (isHidden() || !m_recorded)
        return;
    m_profile.read(
        this,
        [game = *m_recorded](ProfileStore &store) {
            return records::summaryFor(store, game.first, game.second);
        },
        [this](const Expected<QString> &lines) {
            m_record->setText(lines && m_recorded ? *lines : QString());
            m_record->setVisible(!m_record->text().isEmpty());
            showTriumph();
            place();
        });
}

/// A first win over a character, or any over the Master, takes the place of the usual head.
void ResultBanner::showTriumph()
{
    const bool isFirstWin =
        m_beaten && m_achievements.isFirstWin(*m_recorded->first.game, m_recorded->second);
    const bool isTriumph = isFirstWin || m_beaten == Level::Master;
    setStyleProperty(*this, "golden", m_beaten == Level::Master);
    m_title->setVisible(!isTriumph);
    if (!isTriumph)
        return;
    m_opponent->hide();
    m_triumph->present(m_recorded->first.game->cast, *m_beaten, isFirstWin);
}

} // namespace tf
