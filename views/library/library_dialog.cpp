#include "views/library/library_dialog.h"

#include "controllers/library/shelf_model.h"
#include "model/base/text.h"
#include "views/style/file_chooser.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace tf {

namespace {

class LibraryView : public QWidget
{
public:
    LibraryView(const Catalog &catalog, Launcher &launcher, const LibraryCommands &commands)
        : m_launcher(launcher), m_games(new ShelfModel(catalog)),
          m_table(plainTable(*m_games, Tr::tr("Games"))), m_status(plainLabel({}, "muted"))
    {
        m_games->setParent(this);
        m_table->setSelectionMode(QTableView::ExtendedSelection);
        m_table->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        m_table->setSortingEnabled(true);
        m_status->setObjectName("libraryStatus");
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_status->setWordWrap(true);

        auto *foot = new QHBoxLayout;
        foot->addWidget(m_status, 1);
        addButton(*foot, Tr::tr("Re&play"), [this, commands] {
            open(*commands.replay);
        })->setDefault(true);
        addButton(*foot, Tr::tr("&Review"), [this, commands] { open(*commands.review); });
        addButton(*foot, Tr::tr("&Export…"), [this] { exportSelected(); });
        addButton(*foot, Tr::tr("&Delete"), [this] { deleteSelected(); });
        connect(m_table, &QTableView::doubleClicked, this,
                [this, commands] { open(*commands.replay); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &LibraryView::refresh);

        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(createFilters(catalog));
        layout->addWidget(m_table, 1);
        layout->addLayout(foot);
        showFirst();
    }

private:
    QLayout *createFilters(const Catalog &catalog)
    {
        auto *game = new QComboBox;
        game->setObjectName("libraryGame");
        game->setAccessibleName(Tr::tr("Game"));
        game->addItem(Tr::tr("All games"));
        for (const Game &each : catalog.games)
            game->addItem(each.title, each.id);
        auto *result = new QComboBox;
        result->setObjectName("libraryResult");
        result->setAccessibleName(Tr::tr("Result"));
        result->addItems({Tr::tr("Any result"), Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost")});
        auto *words = new QLineEdit;
        words->setObjectName("libraryWords");
        words->setAccessibleName(Tr::tr("A player or a preset"));
        words->setPlaceholderText(words->accessibleName());

        const auto search = [=, this] {
            m_games->search(game->currentData().toString(),
                            result->currentIndex() > 0 ? std::optional(2 - result->currentIndex())
                                                       : std::nullopt,
                            words->text());
            showFirst();
        };
        for (const QComboBox *box : {game, result})
            connect(box, &QComboBox::currentIndexChanged, this, search);
        connect(words, &QLineEdit::textChanged, this, search);
        auto *row = new QHBoxLayout;
        row->addWidget(game);
        row->addWidget(result);
        row->addWidget(words, 1);
        return row;
    }

    QPushButton *addButton(QLayout &row, const QString &text, const std::function<void()> &handler)
    {
        m_buttons << new QPushButton(text);
        connect(m_buttons.last(), &QPushButton::clicked, this, handler);
        row.addWidget(m_buttons.last());
        return m_buttons.last();
    }

    QModelIndexList selected() const { return m_table->selectionModel()->selectedRows(); }

    void showFirst()
    {
        m_table->selectRow(0);
        refresh();
    }

    void refresh()
    {
        for (QPushButton *button : std::as_const(m_buttons))
            button->setEnabled(!selected().isEmpty());
        const Expected<int> &found = m_games->found();
        say(found ? Status() : found.error(),
            Tr::tr("%n game(s). Each one that you finish is kept here.", nullptr,
                   found ? *found : 0));
    }

    void say(const Status &status, const QString &success)
    {
        m_status->setText(status ? success : capitalized(status.error().message));
        setStyleProperty(*m_status, "role", status ? "muted" : "problem");
    }

    void open(QAction &command)
    {
        if (selected().isEmpty()
            || !m_launcher.openShelved(m_games->at(selected().first().row()).id))
            return;
        window()->close();
        command.trigger();
    }

    void exportSelected()
    {
        const QModelIndexList rows = selected();
        if (rows.size() == 1) {
            if (const auto path = chooseFileToSave(*this, m_games->fileNameOf(rows.first().row())))
                say(m_games->exportTo(rows.first().row(), *path),
                    Tr::tr("Saved as %1.").arg(QFileInfo(*path).fileName()));
            return;
        }
        const QString folder =
            QFileDialog::getExistingDirectory(this, Tr::tr("Export Games"), QDir::homePath());
        Status status;
        for (qsizetype next = 0; !folder.isEmpty() && status && next < rows.size(); ++next) {
            const QString path = QDir(folder).filePath(m_games->fileNameOf(rows[next].row()));
            status = QFileInfo::exists(path) ? Error{Tr::tr("%1 exists already").arg(path)}
                                             : m_games->exportTo(rows[next].row(), path);
            say(status, Tr::tr("Exported %n game(s).", nullptr, int(next + 1)));
        }
    }

    void deleteSelected()
    {
        QList<qint64> ids;
        for (const QModelIndex &index : selected())
            ids << m_games->at(index.row()).id;
        if (!confirms(*this, Tr::tr("Delete?"),
                      Tr::tr("Delete %n game(s) for good? Your record and rating stay as they are.",
                             nullptr, int(ids.size()))))
            return;
        const Status removed = shelf::remove(ids);
        m_games->reload();
        showFirst();
        if (!removed)
            say(removed, {});
    }

    Launcher &m_launcher;
    ShelfModel *m_games;
    QTableView *m_table;
    QLabel *m_status;
    QList<QPushButton *> m_buttons;
};

} // namespace

void showLibrary(const Catalog &catalog, Launcher &launcher, const LibraryCommands &commands,
                 QWidget &window)
{
    showSheet(window, "games", Tr::tr("Your Games"), new LibraryView(catalog, launcher, commands),
              {880, 540});
}

} // namespace tf
