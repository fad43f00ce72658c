#include "views/editor/editor_panel.h"

#include "views/editor/field_form.h"
#include "views/style/art.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/player_editor.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace tf {

namespace {

void deleteWidgetsOf(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)})
        delete item->widget();
}

/// Those that Tab stops at, as they are laid out.
void listControls(const QLayout &layout, QList<QWidget *> &controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QWidget *widget = layout.itemAt(index)->widget();
        if (widget && widget->focusPolicy() & Qt::TabFocus)
            controls << widget;
        else if (const QLayout *inner = widget ? widget->layout() : layout.itemAt(index)->layout())
            listControls(*inner, controls);
    }
}

} // namespace

EditorPanel::EditorPanel(const EditorUi &ui)
    : m_ui(ui), m_tools(new QButtonGroup(this)), m_toolGrid(new QGridLayout),
      m_playerGrid(new QGridLayout)
{
    Editor &editor = *ui.editor;
    m_toolGrid->setSpacing(2);
    m_toolGrid->setAlignment(Qt::AlignLeft);
    m_playerGrid->setColumnStretch(1, 1);
    QLabel *toolName = headingLabel({});
    toolName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *content = new QFrame;
    content->setObjectName("panel");
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(12, Theme::space, 12, Theme::space);
    column->addWidget(toolName);
    column->addLayout(m_toolGrid);
    column->addWidget(headingLabel(tr("Position")));
    column->addWidget(new FieldForm(editor.gameFields, editor));
    column->addLayout(createCommands());
    column->addWidget(headingLabel(tr("Players")));
    column->addLayout(m_playerGrid);
    column->addStretch();
    column->insertWidget(2, new FieldForm(editor.placeFields, editor, 2));

    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().height() * 17 + 2 * Theme::space);

    const auto follow = [this, &editor, toolName] {
        followSeats();
        m_tools->button(editor.tool())->setChecked(true);
        toolName->setText(editor.tools().at(editor.tool()).name);
    };
    connect(m_tools, &QButtonGroup::idClicked, &editor, &Editor::setTool);
    connect(&editor, &Editor::changed, this, follow);
    // Once the forms have their new controls.
    for (const auto *fields : {&editor.placeFields, &editor.gameFields})
        connect(fields, &QAbstractItemModel::rowsInserted, this, &EditorPanel::chainFocus,
                Qt::QueuedConnection);
    follow();
}

Expected<Setup> EditorPanel::seated(Expected<Setup> setup) const
{
    for (int seat = 0; setup && seat < m_players.size(); ++seat) {
        const auto player = m_players[seat]->player();
        if (!player)
            return player.error().at(m_seats[seat].name);
        setup->seats[seat].player = *player;
    }
    return setup;
}

void EditorPanel::seat(const QList<Player> &players)
{
    for (int index = 0; index < m_seats.size(); ++index)
        m_seats[index].player = players.value(index);
    fillPlayers();
    chainFocus();
    m_seats = m_ui.editor->frame().seats;
}

QLayout *EditorPanel::createCommands()
{
    auto *grid = new QGridLayout;
    for (int command = 0; const QString &name : m_ui.editor->commands()) {
        auto *button = new QPushButton(name);
        button->setAutoDefault(false);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this,
                [this, command] { m_ui.editor->run(command); });
        grid->addWidget(button, command / 2, command % 2);
        ++command;
    }
    return grid;
}

/// A pasted position may have other seats.
void EditorPanel::followSeats()
{
    if (std::exchange(m_seats, m_ui.editor->frame().seats) == m_seats)
        return;
    fillTools();
    fillPlayers();
    chainFocus();
}

void EditorPanel::fillTools()
{
    constexpr int perRow = 6;
    deleteWidgetsOf(*m_toolGrid);
    for (int index = 0; const Editor::Tool &tool : m_ui.editor->tools()) {
        auto *button = new QToolButton;
        button->setObjectName(tool.name);
        button->setAccessibleName(tool.name);
        button->setToolTip(plainToolTip(tool.name));
        button->setProperty("tool", true);
        button->setIcon(m_ui.iconOf(index));
        button->setIconSize(QSize(2, 2) * fontMetrics().height());
        button->setCheckable(true);
        m_tools->addButton(button, index);
        m_toolGrid->addWidget(button, index / perRow, index % perRow);
        ++index;
    }
}

void EditorPanel::fillPlayers()
{
    deleteWidgetsOf(*m_playerGrid);
    m_players.clear();
    for (int index = 0; const Seat &seat : std::as_const(m_seats)) {
        QLabel *name = plainLabel(
            fontMetrics().elidedText(seat.name, Qt::ElideRight, fontMetrics().height() * 5));
        m_players << new PlayerEditor(QString("player%1").arg(index), m_ui.editor->game(),
                                      seat.player);
        m_playerGrid->addWidget(name, index, 0);
        m_playerGrid->addWidget(m_players.last(), index++, 1);
    }
}

void EditorPanel::chainFocus()
{
    QList<QWidget *> controls;
    listControls(*widget()->layout(), controls);
    for (qsizetype index = 1; index < controls.size(); ++index)
        setTabOrder(controls[index - 1], controls[index]);
}

} // namespace tf
