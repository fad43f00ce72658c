#include "views/shell/start_page.h"

#include "views/shell/game_card.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {
namespace {

QPushButton *linkButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

StartPage::StartPage() : m_cards(new QHBoxLayout)
{
    m_cards->setContentsMargins(2 * Theme::space, 0, 2 * Theme::space, 0);
    m_cards->setSpacing(3 * Theme::space);
    m_cards->addStretch();
    m_cards->addStretch();
    auto *open = new QPushButton(themedIcon("open"), tr("Open a Saved Game…"));
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);

    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addWidget(headingLabel(tr("Three Fronts"), 2.8), 0, Qt::AlignHCenter);
    layout->addWidget(
        plainLabel(tr("Choose your front. One click starts a game against the computer."), "muted"),
        0, Qt::AlignHCenter);
    layout->addSpacing(2 * Theme::space);
    layout->addLayout(m_cards);
    layout->addSpacing(Theme::space);
    layout->addWidget(open, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void StartPage::addGame(const Game &game, const GameFront &front)
{
    auto *card = new GameCard(game, front);
    auto *setup = linkButton(tr("Rules and Players…"));
    auto *help = linkButton(tr("How to Play"));
    connect(card, &GameCard::clicked, this, [this, &game] { emit playRequested(game); });
    connect(setup, &QPushButton::clicked, this, [this, &game] { emit setupRequested(game); });
    connect(help, &QPushButton::clicked, this, [this, &game] { emit helpRequested(game); });

    auto *holder = new QWidget;
    holder->setMaximumWidth(card->maximumWidth());
    auto *column = new QGridLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(card, 0, 0, 1, 2);
    column->addWidget(setup, 1, 0);
    column->addWidget(help, 1, 1);
    constexpr int cardsGrowFirst = 100;
    m_cards->insertWidget(m_cards->count() - 1, holder, cardsGrowFirst);
    m_cards->setStretch(0, 1);
    m_cards->setStretch(m_cards->count() - 1, 1);
    if (!focusProxy())
        setFocusProxy(card);
}

} // namespace tf
