#include "views/shell/result_banner.h"

#include "controllers/coach/records.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

namespace {

/// After a lone human's win, the same game with every bot a level stronger.
std::optional<Setup> nextLevelAfter(const Match &match)
{
    Setup setup = match.setup();
    const auto opponent = records::opponentIn(setup);
    if (!opponent || opponent->level.value_or(Level::Master) == Level::Master
        || match.outcome()->winner() != setup.humans().first())
        return std::nullopt;
    for (Seat &seat : setup.seats) {
        if (seat.player.level)
            seat.player.level = Level(int(*seat.player.level) + 1);
    }
    return setup;
}

} // namespace

QString resultTitle(const Outcome &outcome, const Setup &setup)
{
    const auto winner = outcome.winner();
    if (!winner)
        return ResultBanner::tr("Draw");
    if (setup.humans() == QList{*winner})
        return ResultBanner::tr("You win!");
    return ResultBanner::tr("%1 wins").arg(setup.seats[*winner].name);
}

ResultBanner::ResultBanner(QWidget *parent)
    : Overlay(parent, 0.5), m_title(headingLabel({}, 2)), m_reason(plainLabel()),
      m_record(plainLabel({}, "muted")), m_seed(plainLabel({}, "muted"))
{
    setObjectName("banner");
    m_seed->setFont(uiFont(0.85));
    m_seed->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    for (QLabel *label : {m_title, m_reason, m_record, m_seed}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }

    auto *buttons = new QHBoxLayout;
    const auto addButton = [&](const QString &text, auto slot) {
        auto *button = new QPushButton(text);

        connect(button, &QPushButton::clicked, this, slot);
        buttons->addWidget(button);
        return button;
    };
    m_onward = addButton({}, [this] { emit gameRequested(m_onwardSetup); });
    m_onward->setProperty("primary", true);
    m_rematch = addButton(tr("Rematch"), [this] { emit gameRequested(m_setup); });
    addButton(tr("Review"), &ResultBanner::reviewRequested);
    addButton(tr("See Board"), &ResultBanner::hide);
    layout->addSpacing(Theme::space);
    layout->addLayout(buttons);
}

void ResultBanner::present(const Match &match, bool isTutorial)
{
    const Outcome outcome = *match.outcome();
    m_setup = match.setup();
    m_title->setText(resultTitle(outcome, m_setup));
    m_reason->setText(outcome.reason);
    m_record->setText(isTutorial ? QString() : records::summaryFor(match));
    m_record->setVisible(!m_record->text().isEmpty());
    m_seed->setText(tr("Seed %1").arg(m_setup.seed));
    m_seed->setVisible(!isTutorial);

    const auto onward = isTutorial ? Setup::againstCasual(match.game(), 0) : nextLevelAfter(match);
    m_onwardSetup = onward.value_or(m_setup);
    m_onward->setVisible(onward.has_value());
    if (onward)
        m_onward->setText(isTutorial
                              ? tr("Play a Full Game")
                              : tr("Play %1").arg(levelName(*records::opponentIn(*onward)->level)));
    m_rematch->setVisible(!isTutorial);
    setStyleProperty(*m_rematch, "primary", !onward);
    popUp(fontMetrics().height() * 26);
    // Not on a button, which the key that ended the game might press.
    setFocus();
}

} // namespace tf
