#include "model/platform/piped_process.h"

#include "model/platform/windows/pipe.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QVarLengthArray>

#include <array>
#include <string>
#include <vector>

namespace tf {
namespace {

Error lastSystemError()
{
    return {qt_error_string(int(GetLastError())).remove(QRegularExpression(R"(\.?\s*\z)"))};
}

/// Windows would look in our own folders, and not in the one where the program is to run.
Expected<QString> findProgram(const QString &name, const QDir &folder)
{
    const QString native = QDir::toNativeSeparators(name);
    const auto inFolder = QDir::toNativeSeparators(QDir::cleanPath(folder.absoluteFilePath(name)));
    const QString path = qEnvironmentVariable("PATH");
    std::vector<wchar_t> found(1 << 15);
    for (const QString &place : {native.contains(u'\\') ? inFolder : native, inFolder}) {
        // Windows would add no suffix to a name with a dot, such as bot-1.2.
        for (const QString &sought : {QString(place + ".exe"), place}) {
            if (SearchPathW(wide(path), wide(sought), nullptr, DWORD(found.size()), found.data(),
                            nullptr))
                return QString::fromWCharArray(found.data());
        }
    }
    return lastSystemError();
}

/// A program is given one line, which its C library splits again.
QString asArgument(QString word)
{
    static const QRegularExpression plain(R"(\A[\w/\\:.+-]+\z)");
    static const QRegularExpression beforeQuote(R"((\\+)(?="|\z))");
    if (plain.match(word).hasMatch())
        return word;
    return u'"' + word.replace(beforeQuote, R"(\1\1)").replace(u'"', R"(\")") + u'"';
}

/// Whatever is in it ends when its handle is closed, even if we are killed.
Handle makeJob()
{
    Handle job = ownHandle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job
        || !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits))
        return {};
    return job;
}

/// It inherits its three streams alone, though other threads may have pipes open for theirs.
Expected<PROCESS_INFORMATION> startSuspended(const QStringList &words, const QDir &folder,
                                             std::array<HANDLE, 3> streams)
{
    const auto program = findProgram(words.first(), folder);
    if (!program)
        return program.error();
    QString joined = asArgument(*program);
    for (const QString &word : words.sliced(1))
        joined += u' ' + asArgument(word);
    std::wstring line = joined.toStdWString();

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> memory(size);
    auto *attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data());
    if (!InitializeProcThreadAttributeList(attributes, 1, 0, &size))
        return lastSystemError();
    const auto tidy = qScopeGuard([attributes] { DeleteProcThreadAttributeList(attributes); });
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           attributes};
    // A hidden console of its own also keeps Ctrl-C from reaching it.
    constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
    const QString place = QDir::toNativeSeparators(folder.absolutePath());
    PROCESS_INFORMATION started{};
    if (!UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                   sizeof streams, nullptr, nullptr)
        || !CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr,
                           wide(place), &startup.StartupInfo, &started))
        return lastSystemError();
    return started;
}

} // namespace

struct PipedProcess::Parts
{
    Pipe input{pipeful}; ///< Its far end stays open here too, to tell what was not read.
    Pipe output{pipeful};
    Pipe errors{pipeful};
    Handle job;
    Handle process;
    QByteArray bytes;
};

PipedProcess::PipedProcess() : m_parts(std::make_unique<Parts>()) {}

PipedProcess::~PipedProcess()
{
    if (!m_parts->process)
        return;
    constexpr DWORD longestWait = 30'000;
    TerminateJobObject(m_parts->job.get(), 1);
    WaitForSingleObject(m_parts->process.get(), longestWait);
}

Status PipedProcess::start(const QStringList &words, const QString &folder)
{
    // On Windows, Python would otherwise read and write its pipes in a local code page.
    [[maybe_unused]] static const bool speaksUtf8 =
        qEnvironmentVariableIsSet("PYTHONIOENCODING") || qputenv("PYTHONIOENCODING", "utf-8");

    Parts &parts = *m_parts;
    parts.job = makeJob();
    if (!parts.job || !parts.input.open(true) || !parts.output.open(false)
        || !parts.errors.open(false))
        return lastSystemError();
    const auto started = startSuspended(
        words, folder,
        {parts.input.theirs.get(), parts.output.theirs.get(), parts.errors.theirs.get()});
    parts.output.theirs.reset();
    parts.errors.theirs.reset();
    if (!started)
        return started.error();
    Handle process(started->hProcess);
    const Handle thread(started->hThread);
    if (!AssignProcessToJobObject(parts.job.get(), process.get())) {
        Error error = lastSystemError();
        TerminateProcess(process.get(), 1);
        return error;
    }
    parts.process = std::move(process);
    ResumeThread(thread.get());
    return {};
}

qsizetype PipedProcess::write(QByteArrayView bytes)
{
    m_parts->input.beginWriting(bytes);
    return m_parts->input.finish().size();
}

void PipedProcess::closeInput()
{
    m_parts->input.closeOurs();
}

void PipedProcess::wait(std::chrono::milliseconds patience, bool wantsToWrite)
{
    m_parts->output.beginReading();
    m_parts->errors.beginReading();
    // With no write under way, there is room for the next.
    if (!m_parts->process || (wantsToWrite && !m_parts->input.signal()))
        return;
    QVarLengthArray<HANDLE, 4> awaited{m_parts->process.get()};
    for (const Pipe *pipe : {&m_parts->output, &m_parts->errors, &m_parts->input}) {
        if (pipe->signal())
            awaited << pipe->signal();
    }
    WaitForMultipleObjects(DWORD(awaited.size()), awaited.data(), FALSE, DWORD(patience.count()));
}

QByteArrayView PipedProcess::read(Stream stream)
{
    Pipe &pipe = stream == Stream::Output ? m_parts->output : m_parts->errors;
    // A read that was begun earlier has only the first thing written since.
    QByteArray &bytes = m_parts->bytes;
    bytes.resize(0);
    while (bytes.size() < pipeful) {
        pipe.beginReading();
        const QByteArrayView more = pipe.finish();
        if (more.isEmpty())
            break;
        bytes.append(more);
    }
    return bytes;
}

bool PipedProcess::hasEnded()
{
    return !m_parts->process || WaitForSingleObject(m_parts->process.get(), 0) == WAIT_OBJECT_0;
}

std::optional<int> PipedProcess::exitCode() const
{
    // A crash leaves its exception as the code.
    constexpr DWORD firstException = 0x8000'0000;
    constexpr DWORD lastException = 0xcfff'ffff;
    DWORD code = 0;
    GetExitCodeProcess(m_parts->process.get(), &code);
    return code >= firstException && code <= lastException ? std::nullopt
                                                           : std::optional(int(code));
}

qint64 PipedProcess::unreadInput() const
{
    // The look would wait behind any child of the program's that is still reading.
    TerminateJobObject(m_parts->job.get(), 1);
    DWORD unread = 0;
    PeekNamedPipe(m_parts->input.theirs.get(), nullptr, 0, nullptr, &unread, nullptr);
    return unread;
}

} // namespace tf
