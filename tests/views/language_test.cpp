#include "model/base/language.h"
#include "model/base/text.h"
#include "model/games/catalog.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>
#include <QWindow>

namespace language_test {

using namespace tf;
using namespace tf::test;

namespace {

/// Marks every string that passes through a translator. Keys must stay as they are to work.
class Bracketer : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *, int) const override
    {
        return context[0] == 'Q' && QByteArray(context).contains("Shortcut")
                   ? QString()
                   : u'«' + QString(source) + u'»';
    }
};

QStringList untranslatedIn(const QWidget &window)
{
    QStringList texts{window.windowTitle()};
    for (const QAction *action : window.findChildren<QAction *>())
        texts << action->text();
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
        if (const auto *label = qobject_cast<const QLabel *>(widget))
            texts << label->text();
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            texts << button->text();
        if (const auto *box = qobject_cast<const QComboBox *>(widget))
            texts << box->currentText();
    }
    texts.removeIf([](const QString &text) {
        return text.contains(u'«') || !text.contains(QRegularExpression("[A-Za-z]{3}"));
    });
    texts.removeDuplicates();
    return texts;
}

struct RussianKey
{
    char16_t letter;
    quint32 code;
};

/// Presses a key as the system reports it when Russian is the only layout.
void press(QWidget &window, RussianKey key, Qt::KeyboardModifiers modifiers = {})
{
    const QChar letter(key.letter);
    QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), modifiers,
                    key.code + KEY_CODE_OFFSET, 0, 0, letter);
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void englishHasProperPlurals()
    {
        QCOMPARE(Tr::tr("%n turn(s)", nullptr, 1), "1 turn");
        QCOMPARE(Tr::tr("%n turn(s)", nullptr, 0), "0 turns");
        QCOMPARE(Tr::tr("%n inaccuracy(s)", nullptr, 2), "2 inaccuracies");
    }

    void aRegionFindsItsLanguage_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("page");
        QTest::newRow("Germany") << "de_DE" << "Weiß" << "battleship_de.md";
        QTest::newRow("Austria") << "de_AT" << "Weiß" << "battleship_de.md";
        QTest::newRow("a region's own page") << "de_CH" << "Weiß" << "battleship_de_CH.md";
        QTest::newRow("no translation") << "fr_CA" << "White" << "";
    }

    void aRegionFindsItsLanguage()
    {
        QFETCH(QString, locale);
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                          + "/threefronts/translations");
        QVERIFY(folder.mkpath("."));
        QFile::copy(TEST_DATA "/threefronts_de.qm", folder.filePath("threefronts_de.qm"));
        for (const char *page : {"battleship_de.md", "battleship_de_CH.md"})
            QVERIFY(QFile(folder.filePath(page)).open(QFile::WriteOnly));
        const auto before = qApp->findChildren<QTranslator *>();
        const auto restore = qScopeGuard([&] {
            QLocale::setDefault(QLocale::system());
            qDeleteAll(qApp->findChildren<QTranslator *>().mid(before.size()));
        });

        QLocale::setDefault(QLocale(locale));
        installTranslations();
        QTEST(QCoreApplication::translate("test", "White"), "word");
        QTEST(QFileInfo(findTranslation("battleship", "md")).fileName(), "page");
    }

    // Before any other window, as the catalog is worded only once.
    void everyVisibleStringIsTranslated()
    {
        Bracketer translator;
        QCoreApplication::installTranslator(&translator);
        WindowDriver ui;
        Random random(1);
        for (const Game &game : builtInGames().games) {
            Match match(Setup::withDefaultSeats(game, game.schema.presets[1].rules, 1));
            playRandomly(match, random, 12);
            ui.start(std::move(match));
            ui.client().submit(request::HandOver{});
            QVERIFY(answerTo(ui.client(), request::Play{"what?"}).error().message.contains(u'«'));
            for (const char *dialog : {"rulebook", "arena", "record", "preferences", "rules"})
                ui.trigger(dialog);
            QCOMPARE(untranslatedIn(ui.window()).join(" | "), QString());
            qDeleteAll(ui.window().findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
        }
    }

    void shortcutsWorkWithOnlyARussianLayout()
    {
        constexpr RussianKey onA{u'ф', 30}, onG{u'п', 34}, onT{u'е', 20}, onZ{u'я', 44};
        WindowDriver ui;
        ui.start(setupOf("evopawness"));
        ui.type("c8+");
        QVERIFY(ui.waitForHumanOrEnd());
        QVERIFY(ui.match().cursor() > 0);
        press(ui.window(), onZ, Qt::ControlModifier);
        QCOMPARE(ui.match().cursor(), 0);

        auto *line = ui.find<QLineEdit>("commandLine");
        line->setFocus();
        press(ui.window(), onA);
        press(ui.window(), onA, Qt::ControlModifier);
        QCOMPARE(line->selectedText(), "ф");

        press(ui.window(), onG, Qt::AltModifier);
        QTRY_VERIFY(qobject_cast<QMenu *>(QApplication::activePopupWidget()));
        press(ui.window(), onT);
        QTRY_VERIFY(!ui.client().hasGame());
    }
};

QTEST_MAIN(LanguageTest)

} // namespace language_test

#include "language_test.moc"
