#include "views/board/row_items.h"

#include <QGraphicsScene>
#include <QStandardItemModel>
#include <QTest>

namespace row_items_test {

using namespace tf;

namespace {

/// A word that ends in "!" stays behind when its row goes.
class WordItem : public RowItem<QString>
{
public:
    void follow(const QString &row) override { word = row; }
    void showSelected(bool selected) override { isShownSelected = selected; }
    bool leave() override { return word.endsWith(u'!'); }
    QRectF boundingRect() const override { return {}; }
    void paint(QPainter *, const QStyleOptionGraphicsItem *, QWidget *) override {}

    QString word;
    bool isShownSelected = false;
};

QChar initialOf(const QString &word)
{
    return word.front();
}

struct Board
{
    explicit Board(const QAbstractItemModel &model) : words(model, addingTo<WordItem>(scene)) {}

    /// Selected words are in brackets.
    QString text() const
    {
        QStringList parts;
        for (const WordItem *item : words.items())
            parts << (item->isShownSelected ? u'[' + item->word + u']' : item->word);
        return parts.join(u' ');
    }

    QGraphicsScene scene;
    RowItems<WordItem> words;
};

} // namespace

class RowItemsTest : public QObject
{
    Q_OBJECT

private slots:
    void anItemStaysWithItsRow()
    {
        RowModel<QString, initialOf> model;
        model.setRows({"ant", "bee", "cat"});
        QItemSelectionModel selection(&model);
        selection.select(model.index(2, 0), QItemSelectionModel::Select);
        Board board(model);
        board.words.showSelection(selection);
        QCOMPARE(board.text(), "ant bee [cat]");
        const WordItem *third = board.words.items().last();

        model.setRows({"dog", "cow", "ant"});
        QCOMPARE(board.text(), "dog [cow] ant");
        QCOMPARE(board.words.items().at(1), third);
        QCOMPARE(board.scene.items().size(), 3);
        selection.select(model.index(0, 0), QItemSelectionModel::ClearAndSelect);
        QCOMPARE(board.text(), "[dog] cow ant");
    }

    void anItemMayOutliveItsRow()
    {
        RowModel<QString, initialOf> model;
        Board board(model);
        model.setRows({"ant!", "bee", "cat!", "dog"});
        model.setRows({"dog"});
        QCOMPARE(board.text(), "dog");
        QCOMPARE(board.scene.items().size(), 3);
        board.words.deleteLeavers([](const WordItem &item) { return item.word == "cat!"; });
        QCOMPARE(board.scene.items().size(), 2);
        board.words.deleteLeavers();
        QCOMPARE(board.scene.items().size(), 1);
    }

    void aResetLeavesNothingBehind()
    {
        QStandardItemModel model(1, 1);
        model.setData(model.index(0, 0), "ant!", ValueRole);
        const Board board(model);
        QCOMPARE(board.text(), "ant!");
        model.clear();
        QVERIFY(board.text().isEmpty() && board.scene.items().isEmpty());
    }
};

QTEST_MAIN(RowItemsTest)

} // namespace row_items_test

#include "row_items_test.moc"
