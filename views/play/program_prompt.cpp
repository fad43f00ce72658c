#include "views/play/program_prompt.h"

#include "model/base/text.h"
#include "views/style/portrait.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/log_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tf {

namespace {

/// Line breaks, blanks and look-alikes could hide part of a command, so they are shown as codes.
QString spelledOut(const QString &command)
{
    QString shown;
    for (const QChar character : command) {
        const bool isPlain =
            character == u' ' ? !shown.endsWith(u' ') : character > u' ' && character <= u'~';
        shown += isPlain ? character : QString::asprintf("\\u%04x", character.unicode());
    }
    return shown;
}

} // namespace

ProgramPrompt::ProgramPrompt(Client &client, QWidget *parent)
    : Overlay(parent), m_client(client), m_title(headingLabel({}, 1.3)), m_text(plainLabel()),
      m_command(new QPlainTextEdit), m_run(new QPushButton)
{
    setObjectName("banner");
    m_title->setWordWrap(true);
    m_text->setWordWrap(true);
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setAccessibleName(tr("Command"));
    m_command->setFixedHeight(4 * fontMetrics().height());

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(createHandOverButton());
    buttons->addWidget(m_run);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addWidget(m_command);
    layout->addLayout(buttons);

    connect(m_run, &QPushButton::clicked, this, [this] { m_client.submit(request::RunProgram{}); });
    for (const auto change : {&Client::botsChanged, &Client::closed})
        connect(&client, change, this, &ProgramPrompt::refresh);
}

QPushButton *ProgramPrompt::createHandOverButton()
{
    auto *button = new QPushButton(tr("Give the Seat To"));
    auto *menu = new QMenu(button);
    for (const Player &player : Player::builtIn()) {
        QAction *give = menu->addAction(
            player.label(), this, [this, player] { m_client.submit(request::GiveSeat{player}); });
        give->setObjectName("giveTo." + player.id());
        connect(menu, &QMenu::aboutToShow, give, [this, give, player] {
            const Cast &cast = m_client.setup().game->cast;
            give->setText(cast.labelOf(player));
            give->setIcon(portraitIcon(cast, player));
        });
    }
    button->setMenu(menu);
    return button;
}

void ProgramPrompt::refresh()
{
    const auto &program = m_client.bots().blockedProgram;
    if (!program) {
        hide();
        setLogShown(false);
        return;
    }
    const QString name = m_client.frame().seats[program->seat].name;
    const bool hasFailed = !program->failure.isEmpty();
    m_title->setText(
        (hasFailed ? tr("%1's program failed") : tr("Run a program for %1?")).arg(name));
    m_text->setText(hasFailed ? capitalized(program->failure) + u'.'
                              : tr("This game names the command below as a player. It can do "
                                   "anything that you can, so run it only if you trust it."));
    m_command->setPlainText(spelledOut(program->command));
    m_run->setText(hasFailed ? tr("Retry") : tr("Run It"));
    setLogShown(hasFailed);
    popUp(fontMetrics().height() * (hasFailed ? 36 : 26));
    // The buttons are a Tab away, but a stray key press cannot agree to anything.
    m_command->setFocus();
}

void ProgramPrompt::setLogShown(bool isShown)
{
    if (!isShown && m_log) {
        m_log->hide();
        std::exchange(m_log, nullptr)->deleteLater();
    } else if (isShown && !m_log) {
        m_log = createLogView(m_client);
        m_log->setFixedHeight(8 * fontMetrics().height());
        auto *column = static_cast<QBoxLayout *>(layout());
        column->insertWidget(column->indexOf(m_command) + 1, m_log);
        m_log->show();
        setTabOrder(m_command, m_log->findChild<QPlainTextEdit *>());
        setTabOrder(m_command, m_log->findChild<QPushButton *>());
    }
}

} // namespace tf
