#include "views/puzzles/puzzle_bar.h"

#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace tf {

PuzzleBar::PuzzleBar(PuzzleRun &run, const Client &client)
    : m_run(run), m_heading(headingLabel({}, 1.05)), m_detail(plainLabel()),
      m_hint(new QPushButton(tr("Hi&nt"))), m_retry(new QPushButton(tr("Try &Again"))),
      m_next(new QPushButton)
{
    setObjectName("puzzle");
    m_heading->setObjectName("puzzleHeading");
    m_detail->setObjectName("puzzleDetail");
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    // Its height must not follow the text, or the board would jump at every action.
    m_detail->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    for (QLabel *label : {m_heading, m_detail})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_retry->setProperty("primary", true);
    m_hint->setToolTip(tr(
        "First a nudge, and then the action. The puzzle then counts as failed for your rating."));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(2 * Theme::space, 4, Theme::space, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(m_detail, 1, 0, 1, 4);
    grid->setColumnStretch(0, 1);
    for (int column = 1; QPushButton * button : {m_hint, m_retry, m_next}) {
        button->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(button, 0, column++);
    }

    connect(m_hint, &QPushButton::clicked, &run, &PuzzleRun::requestHint);
    connect(m_retry, &QPushButton::clicked, &run, &PuzzleRun::retry);
    connect(m_next, &QPushButton::clicked, &run, [&run] { run.startNext(*run.puzzle()->game); });
    connect(&run, &PuzzleRun::changed, this, &PuzzleBar::refresh);
    connect(&client, &Client::frameChanged, this,
            [this](const Frame &frame) { m_hint->setEnabled(frame.awaitsHuman); });
    hide();
}

void PuzzleBar::refresh()
{
    setVisible(m_run.puzzle() != nullptr);
    if (!m_run.puzzle())
        return;
    const Verdict::State state = m_run.verdict().state;
    m_hint->setVisible(state == Verdict::State::Open);
    m_retry->setVisible(state == Verdict::State::Failed);
    m_next->setText(state == Verdict::State::Solved ? tr("Ne&xt Puzzle") : tr("Ski&p"));
    setStyleProperty(*m_next, "primary", state == Verdict::State::Solved);
    setStyleProperty(*this, "failed", state == Verdict::State::Failed);

    const bool isNews = m_heading->text() != heading();
    m_heading->setText(heading());
    m_detail->setText(detail());
    m_detail->setToolTip(plainToolTip(detail()));
    if (isNews)
        announce(*this, heading() + u' ' + detail());
}

QString PuzzleBar::heading() const
{
    const Puzzle &puzzle = *m_run.puzzle();
    switch (m_run.verdict().state) {
    case Verdict::State::Solved:
        return tr("Solved: %1").arg(puzzle.game->puzzler->ideaName(puzzle));
    case Verdict::State::Failed:
        return tr("Not that way");
    case Verdict::State::Open:
        break;
    }
    if (!m_run.verdict().why.isEmpty())
        return m_run.verdict().why;
    return (m_run.isTodays() ? tr("Puzzle of the day: %1, rated %2") : tr("Puzzle %1, rated %2"))
        .arg(puzzle.id)
        .arg(puzzle.rating);
}

QString PuzzleBar::detail() const
{
    const Puzzle &puzzle = *m_run.puzzle();
    const Verdict &verdict = m_run.verdict();
    if (verdict.state != Verdict::State::Solved)
        return verdict.state == Verdict::State::Open ? puzzle.game->puzzler->task(puzzle)
                                                     : verdict.why;
    if (m_run.ratingChange() < 0)
        return tr("Only a first try with no help counts, so your puzzle rating is now %1 (%2).")
            .arg(m_run.rating())
            .arg(signedText(m_run.ratingChange(), 0));
    const QString rating = m_run.ratingChange() == 0
                               ? tr("Your puzzle rating stays at %1.").arg(m_run.rating())
                               : tr("Your puzzle rating is now %1 (%2).")
                                     .arg(m_run.rating())
                                     .arg(signedText(m_run.ratingChange(), 0));
    return verdict.why + u' ' + rating;
}

} // namespace tf
