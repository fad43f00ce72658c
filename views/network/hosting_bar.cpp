#include "views/network/hosting_bar.h"

#include "controllers/session/launcher.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tf {

namespace {

QString newsOf(const UnattendedGame &game)
{
    switch (game.state) {
    case UnattendedGame::State::AwaitsPlayers:
        return HostingBar::tr("You are hosting %1. It begins once everyone has joined.");
    case UnattendedGame::State::HasKnock:
        return HostingBar::tr("Someone asks to come into your game of %1.");
    case UnattendedGame::State::AwaitsOwner:
        return HostingBar::tr("It is your turn in the game of %1 that you are hosting.");
    case UnattendedGame::State::IsOver:
        return HostingBar::tr("The game of %1 that you are hosting is over.");
    case UnattendedGame::State::GoesOn:
        break;
    }
    return HostingBar::tr("You are hosting %1, and the game goes on.");
}

} // namespace

HostingBar::HostingBar(Launcher &launcher) : m_launcher(launcher), m_text(plainLabel())
{
    setObjectName("lesson");
    m_text->setObjectName("hostingNews");
    m_text->setMinimumWidth(1);
    auto *back = new QPushButton(tr("&Back to the Game"));
    back->setProperty("primary", true);
    auto *stop = new QPushButton(tr("Stop H&osting"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(3 * Theme::space, 2, 3 * Theme::space, 4);
    layout->addWidget(m_text, 1);
    layout->addWidget(back);
    layout->addWidget(stop);

    connect(back, &QPushButton::clicked, &launcher, &Launcher::returnToUnattendedGame);
    connect(stop, &QPushButton::clicked, &launcher, &Launcher::close);
    connect(&launcher, &Launcher::unattendedGameChanged, this, &HostingBar::refresh);
    hide();
}

void HostingBar::refresh()
{
    using enum UnattendedGame::State;
    const auto game = m_launcher.unattendedGame();
    const QString news = game ? newsOf(*game).arg(game->title) : QString();
    const QString before = m_text->text();
    m_text->setText(news);
    setVisible(game.has_value());
    if (!game || news == before)
        return;
    announce(*this, news);
    if (!before.isEmpty() && game->state != GoesOn && game->state != AwaitsPlayers)
        emit called(news);
}

} // namespace tf
