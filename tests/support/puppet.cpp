// A program for tests to start on any system. Its first argument says what it does.

#include "model/platform/console.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <iostream>
#include <string>

int main(int argc, char *argv[])
{
    tf::prepareConsole();
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString act = words.value(1);
    if (act == "say") {
        std::cout << words.sliced(2).join(u'\n').toStdString();
        std::cerr << QDir::current().dirName().toStdString();
    } else if (act == "copy") {
        for (std::string line; std::getline(std::cin, line);)
            std::cout << line << '\n';
    } else if (act == "crash") {
        __builtin_trap();
    } else if (act == "hold") {
        QLockFile lock(words.value(2));
        lock.lock();
        std::cout << words.value(3, "held").toStdString() << '\n' << std::flush;
        QThread::sleep(600);
    } else if (act == "delegate") {
        return QProcess::execute(QCoreApplication::applicationFilePath(), words.sliced(2));
    }
    return act.toInt();
}
