#include "views/settings/player_editor.h"

#include "controllers/agents/command_words.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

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
    if (humans == Humans::Allowed)
        m_kind->addItem(Player::remote().label(), Player::remote().id());
    m_kind->addItem(tr("Program"), programId);
    m_kind->setCurrentIndex(m_kind->findData(initial.isProgram() ? programId : initial.id()));

    m_command->setObjectName(name + ".command");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText("python3 my_bot.py");
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto *program = new QWidget;
    auto *row = new QHBoxLayout(program);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_command, 1);
    row->addWidget(browse);

    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->addWidget(m_kind, 0, 0);
    m_grid->addWidget(program, 1, 0, 1, -1);
    program->setVisible(initial.isProgram());

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, program] {
        program->setVisible(m_kind->currentData() == programId);
        emit changed();
    });
    connect(m_command, &QLineEdit::textChanged, this, &PlayerEditor::changed);
    connect(browse, &QPushButton::clicked, this, &PlayerEditor::browse);
}

void PlayerEditor::addBeside(QWidget *widget)
{
    m_grid->addWidget(widget, 0, 1);
}

Expected<Player> PlayerEditor::player() const
{
    const QString id = m_kind->currentData().toString();
    if (id != programId)
        return Player::parseHosted(id);
    if (m_command->text().trimmed().isEmpty())
        return Error{tr("type the command that starts the program")};
    if (const auto words = commandWords(m_command->text()); !words)
        return words.error();
    return Player{.command = m_command->text()};
}

void PlayerEditor::browse()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a Program"),
        QSettings().value("programFolder", QDir::homePath()).toString());
    if (path.isEmpty())
        return;
    QSettings().setValue("programFolder", QFileInfo(path).absolutePath());
    m_command->setText(commandToRun(path));
    m_command->setFocus();
}

} // namespace tf
