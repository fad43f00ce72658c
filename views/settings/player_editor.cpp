#include "views/settings/player_editor.h"

#include "views/style/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace tf {
namespace {

constexpr const char *programId = "cmd:";

} // namespace

PlayerEditor::PlayerEditor(const QString &name, const Player &initial, Humans humans)
    : m_kind(new QComboBox), m_command(new QLineEdit(initial.command)),
      m_grid(new QGridLayout(this))
{
    ignoreIdleWheel(*m_kind);
    m_kind->setObjectName(name);
    m_kind->setAccessibleName(tr("Player"));
    for (const Player &player : Player::builtIn().sliced(humans == Humans::Allowed ? 0 : 1))
        m_kind->addItem(player.label(), player.id());
    m_kind->addItem(tr("Program"), programId);
    m_kind->setCurrentIndex(m_kind->findData(initial.isProgram() ? programId : initial.id()));

    m_command->setObjectName(name + ".command");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText("python3 my_bot.py");

    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->addWidget(m_kind, 0, 0);
    m_grid->addWidget(m_command, 1, 0, 1, -1);
    m_command->setVisible(initial.isProgram());

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_command->setVisible(m_kind->currentData() == programId);
        emit changed();
    });
    connect(m_command, &QLineEdit::textChanged, this, &PlayerEditor::changed);
}

void PlayerEditor::addBeside(QWidget *widget)
{
    m_grid->addWidget(widget, 0, 1);
}

Expected<Player> PlayerEditor::player() const
{
    const QString id = m_kind->currentData().toString();
    if (id != programId)
        return Player::parse(id);
    if (m_command->text().trimmed().isEmpty())
        return Error{tr("type the command that starts the program")};
    return Player{.command = m_command->text()};
}

} // namespace tf
