#include "views/library/library_dialog.h"

#include "controllers/profile/library_model.h"
#include "model/base/text.h"
#include "model/storage/files.h"
#include "views/style/file_chooser.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTableView>

namespace tf {

namespace {

class LibraryView : public QWidget
{
public:
    LibraryView(const Catalog &catalog, Profile &profile, Launcher &launcher,
                const LibraryCommands &commands)
        : m_profile(profile), m_launcher(launcher), m_games(new LibraryModel(catalog, profile)),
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
        connect(m_games, &LibraryModel::loaded, this, &LibraryView::showLoaded);
        refresh();
        m_status->setText(Tr::tr("Reading…"));
    }

private:
    struct Export
    {
        QByteArray key;
        QString fileName;
    };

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

    void showLoaded()
    {
        if (selected().isEmpty())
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

    QList<QByteArray> selectedKeys() const
    {
        QList<QByteArray> keys;
        for (const QModelIndex &index : selected())
            keys << m_games->at(index.row()).key;
        return keys;
    }

    void withSave(const QByteArray &key, const std::function<void(const QByteArray &)> &use)
    {
        m_profile.read(
            this, [key](ProfileStore &store) { return library::saveOf(store, key); },
            [this, use](const Expected<Expected<QByteArray>> &answer) {
                const Expected<QByteArray> save = answer ? *answer : answer.error();
                if (save)
                    use(*save);
                else
                    say(save.error(), {});
            });
    }

    void open(QAction &command)
    {
        if (selected().isEmpty())
            return;
        withSave(selectedKeys().first(), [this, &command](const QByteArray &save) {
            const QPointer<QWidget> sheet = window(); // It may be closed during a question.
            if (!isVisible() || !m_launcher.openFromLibrary(save))
                return;
            if (sheet)
                sheet->close();
            command.trigger();
        });
    }

    void exportSelected()
    {
        QList<Export> games;
        for (const QModelIndex &index : selected())
            games << Export{m_games->at(index.row()).key, m_games->fileNameOf(index.row())};
        if (games.size() == 1) {
            exportOne(games.first());
            return;
        }
        const QString folder =
            QFileDialog::getExistingDirectory(this, Tr::tr("Export Games"), QDir::homePath());
        if (!folder.isEmpty())
            exportFrom(0, games, QDir(folder));
    }

    void exportOne(const Export &game)
    {
        const auto path = chooseFileToSave(*this, game.fileName);
        if (!path)
            return;
        withSave(game.key, [this, path](const QByteArray &save) {
            say(writeFile(*path, save), Tr::tr("Saved as %1.").arg(QFileInfo(*path).fileName()));
        });
    }

    void exportFrom(int next, const QList<Export> &games, const QDir &folder)
    {
        withSave(games[next].key, [=, this](const QByteArray &save) {
            const QString path = folder.filePath(games[next].fileName);
            const Status status = QFileInfo::exists(path)
                                      ? Error{Tr::tr("%1 exists already").arg(path)}
                                      : writeFile(path, save);
            say(status, Tr::tr("Exported %n game(s).", nullptr, next + 1));
            if (status && next + 1 < games.size())
                exportFrom(next + 1, games, folder);
        });
    }

    void deleteSelected()
    {
        const QList<QByteArray> keys = selectedKeys();
        if (!confirms(*this, Tr::tr("Delete?"),
                      Tr::tr("Delete %n game(s) for good? Your record and rating stay as they are.",
                             nullptr, int(keys.size()))))
            return;
        m_profile.removeGames(keys);
    }

    Profile &m_profile;
    Launcher &m_launcher;
    LibraryModel *m_games;
    QTableView *m_table;
    QLabel *m_status;
    QList<QPushButton *> m_buttons;
};

} // namespace

void showLibrary(const Catalog &catalog, Profile &profile, Launcher &launcher,
                 const LibraryCommands &commands, QWidget &window)
{
    showSheet(window, "games", Tr::tr("Your Games"),
              new LibraryView(catalog, profile, launcher, commands), {880, 540});
}

} // namespace tf
