#include "views/settings/setup_dialog.h"

#include "views/arena/balance_dialog.h"
#include "views/settings/setup_editor.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QStackedWidget>

namespace tf {

SetupDialog::SetupDialog(const Catalog &catalog, QList<GameUi> uis, const PublicSetup &initial,
                         const std::function<PublicSetup(const Game &)> &draftFor, QWidget *parent)
    : QDialog(parent), m_uis(std::move(uis)), m_editors(new QStackedWidget)
{
    setWindowTitle(tr("Rules and Players for a New Game"));
    auto *games = new QHBoxLayout;
    auto *oneAtATime = new QButtonGroup(this);
    for (const Game &game : catalog.games) {
        auto *button = new QPushButton(game.title);
        button->setCheckable(true);
        button->setChecked(&game == initial.game);
        button->setAutoDefault(false);
        oneAtATime->addButton(button);
        games->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, &game, draftFor] { showEditor(draftFor(game)); });
    }
    games->addStretch();

    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Start New Game"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_balance = buttons->addButton(tr("Test &Balance"), QDialogButtonBox::ResetRole);
    connect(m_balance, &QPushButton::clicked, this,
            [this] { showBalanceTest(*editor().setup(), *this); });
    m_edit = buttons->addButton(tr("Edit &Position…"), QDialogButtonBox::ResetRole);
    connect(m_edit, &QPushButton::clicked, this,
            [this] { emit editorRequested(*editor().setup()); });
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);
    m_start->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { emit startRequested(*editor().setup(), editor().draft()); });
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { editor().restoreDefaults(); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    layout->addLayout(games);
    layout->addWidget(m_editors, 1);
    layout->addWidget(buttons);
    showEditor(initial);
    m_start->setFocus();
    resizeWithinScreen(
        *this, QSize(1000, 660).boundedTo(parent->size() - QSize(48, 48)).expandedTo({900, 560}));
}

/// Each game keeps its editor, and so its edits, while the dialog is open.
void SetupDialog::showEditor(const PublicSetup &initial)
{
    auto *shown = m_editors->findChild<SetupEditor *>(initial.game->id);
    if (!shown) {
        shown = new SetupEditor(initial, uiOf(m_uis, initial.game->id));
        shown->setObjectName(initial.game->id);
        m_editors->addWidget(shown);
        connect(shown, &SetupEditor::changed, this, &SetupDialog::refresh);
    }
    m_editors->setCurrentWidget(shown);
    refresh();
}

SetupEditor &SetupDialog::editor() const
{
    return *static_cast<SetupEditor *>(m_editors->currentWidget());
}

void SetupDialog::refresh()
{
    const auto setup = editor().setup();
    const bool isPlayable = bool(setup);
    if (setup)
        m_start->setText(setup->hasRemoteSeats() ? tr("Host Game") : tr("Start New Game"));
    for (QPushButton *button : {m_start, m_balance, m_edit}) {
        button->setEnabled(isPlayable);
        button->setToolTip(isPlayable ? QString() : tr("Resolve the problem shown above first."));
    }
}

} // namespace tf
