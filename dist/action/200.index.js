"use strict";
exports.id = 200;
exports.ids = [200];
exports.modules = {

/***/ 200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  updatePullRequest: () => (/* binding */ updatePullRequest)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(1351);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(5555);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
;// CONCATENATED MODULE: ./src/github/client.ts
// GitHub's API, within a time budget. Whatever it does, the verdict stays the same.





const BUDGET_MS = 40_000;
const REQUEST_MS = 10_000;
const RETRIES = 2;
/** A create that timed out may have worked, so it is never simply sent again. */
const ONCE = { request: { retries: 0 } };
class Client {
    octokit;
    deadline = Date.now() + BUDGET_MS;
    constructor(token) {
        const { fetch: proxied } = utils/* defaults */.NT.request;
        const timed = (url, init) => {
            const signal = AbortSignal.timeout(Math.max(0, Math.min(REQUEST_MS, this.deadline - Date.now())));
            return proxied(url, { ...init, signal });
        };
        const onLimit = (seconds, _options, _octokit, retries) => retries < RETRIES && this.canWait(seconds);
        const options = {
            request: { ...utils/* defaults */.NT.request, fetch: timed },
            retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
            throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
        };
        this.octokit = (0,github/* getOctokit */.Q)(token, options, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
    }
    get hasTime() {
        return this.canWait(0);
    }
    /**
     * Runs a whole operation, again if that may help. Each looks before it writes, so a second try
     * finds what a failed request did after all.
     */
    async attempt(operation) {
        for (let retries = 0;; retries++) {
            try {
                await operation(this.octokit);
                return undefined;
            }
            catch (thrown) {
                const failure = thrown;
                const isLostCreate = failure.request?.method === 'POST' && (failure.status ?? 0) >= 500;
                const seconds = Number(failure.response?.headers?.['retry-after'] ?? (isLostCreate ? 1 : NaN));
                if (retries >= RETRIES || !this.canWait(seconds))
                    return failure;
                await (0,promises_.setTimeout)(seconds * 1000);
            }
        }
    }
    canWait(seconds) {
        return Date.now() + seconds * 1000 < this.deadline - 1000;
    }
}

;// CONCATENATED MODULE: ./src/github/comment.ts

/** GitHub refuses a body of more than 65,536 characters. */
const COMMENT_LIMIT = 65_000;
const JOB_TOKEN_LOGIN = 'github-actions[bot]';
/** REST has no "who am I" for a job's token, and GraphQL may leave out the `[bot]`. */
async function ownLogins(octokit) {
    try {
        const { viewer } = await octokit.graphql('query { viewer { login } }');
        return [viewer.login, `${viewer.login}[bot]`];
    }
    catch {
        return [JOB_TOKEN_LOGIN];
    }
}
async function keepComment(octokit, pull, { marker, text, mayCreate }) {
    const { owner, repo, number: issue_number } = pull;
    const body = `${marker}\n${text}`;
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
        owner,
        repo,
        issue_number,
        per_page: 100,
    });
    const marked = all.filter((comment) => comment.body?.startsWith(marker));
    const logins = marked.length > 0 ? await ownLogins(octokit) : [];
    const own = marked.find(({ user }) => logins.includes(user?.login ?? ''));
    if (own) {
        if (own.body?.trim() !== body.trim()) {
            await octokit.rest.issues.updateComment({ owner, repo, comment_id: own.id, body });
        }
    }
    else if (mayCreate) {
        await octokit.rest.issues.createComment({ owner, repo, issue_number, body, ...ONCE });
    }
}

;// CONCATENATED MODULE: ./src/github/autofix.ts
const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;
/** One commit on top of the head. GitHub refuses it if the branch has moved. */
async function commitToHead(octokit, pull, changes) {
    const additions = changes.map(({ path, after }) => ({
        path,
        contents: Buffer.from(after).toString('base64'),
    }));
    await octokit.graphql(MUTATION, {
        input: {
            branch: {
                repositoryNameWithOwner: `${pull.owner}/${pull.repo}`,
                branchName: pull.headBranch,
            },
            expectedHeadOid: pull.headSha,
            // Without the tag, Dependabot stops rebasing a branch that has another author's commit.
            message: {
                headline: 'Regenerate CMake with cmake-rig',
                body: pull.headBranch.startsWith('dependabot/') ? '[dependabot skip]' : '',
            },
            fileChanges: { additions },
        },
    });
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(3857);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/github/suggestions.ts






/** A review with more comments than this can be blocked as abuse. */
const MOST_SUGGESTIONS = 30;
/** One suggestion a line, with all of that line's corrections. */
function suggestionsFor(diagnostics) {
    const correctable = diagnostics.filter(({ severity, replacement }) => severity === 'error' && replacement !== undefined);
    return [...(0,collections/* groupBy */.$z)(correctable, ({ file, line }) => [file, line].join(':')).values()].flatMap((findings) => {
        const { file: path, line, excerpt: original } = findings[0] ?? {};
        if (!path || !line || !original)
            return [];
        const corrected = findings
            .toSorted((a, b) => (b.column ?? 0) - (a.column ?? 0))
            .reduce((text, { column = 1, endColumn = 1, replacement = '' }) => text.slice(0, column - 1) + replacement + text.slice(endColumn - 1), original);
        const digest = (0,external_node_crypto_.createHash)('sha256').update(`${path}\n${original}`).digest('hex').slice(0, 16);
        const marker = `<!-- cmake-rig suggestion ${digest} -->`;
        const reasons = findings.map((finding) => (0,markdown/* prose */.CS)((0,diagnostic/* fullMessage */.P8)(finding)));
        return {
            path,
            line,
            original,
            marker,
            body: [marker, ...reasons, (0,markdown/* fenced */.OF)(corrected, 'suggestion')].join('\n\n'),
        };
    });
}
/** The lines that a review may comment on: those of the new side, by number. */
function linesInDiff(patch) {
    const hunks = (0,parse/* parsePatch */.i)(patch).flatMap((each) => each.hunks);
    return new Map(hunks.flatMap(({ newStart, lines }) => lines
        .filter((line) => /^[ +]/.test(line))
        .map((line, index) => [newStart + index, line.slice(1)])));
}
async function suggest(octokit, pull, suggestions) {
    const request = { owner: pull.owner, repo: pull.repo, pull_number: pull.number };
    const paths = new Set(suggestions.map(({ path }) => path));
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...request, per_page: 100 });
    const diffs = new Map(files
        .filter(({ filename }) => paths.has(filename))
        .map(({ filename, patch = '' }) => [filename, linesInDiff(patch)]));
    // One line outside the diff would have the whole review refused.
    const placeable = suggestions.filter(({ path, line, original }) => diffs
        .get(path)
        ?.get(line)
        ?.replace(/^\ufeff|\r$/g, '') === original);
    if (placeable.length === 0)
        return;
    const earlier = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
        ...request,
        per_page: 100,
    });
    const made = new Set(earlier.map(({ body }) => body.split(/\r?\n/, 1)[0]));
    const comments = placeable
        .filter(({ marker }) => !made.has(marker))
        .slice(0, MOST_SUGGESTIONS)
        .map(({ path, line, body }) => ({ path, line, side: 'RIGHT', body }));
    if (comments.length === 0)
        return;
    const body = 'cmake-rig suggests corrections for these cells.';
    await octokit.rest.pulls.createReview({
        ...request,
        commit_id: pull.headSha,
        event: 'COMMENT',
        body,
        comments,
        ...ONCE,
    });
}

;// CONCATENATED MODULE: ./src/github/publish.ts






const FORK_ADVICE = "A fork's pull request gets a read-only token. The annotations and the job summary have every finding.";
function adviceFor(failure, features, { isFork }) {
    const { status, message, response, errors = [] } = failure;
    const types = errors.map(({ type }) => type);
    const isLimited = status === 429 ||
        /rate limit/i.test(message) ||
        response?.headers?.['retry-after'] !== undefined;
    if (isLimited)
        return "GitHub's rate limit was reached. Run the job again later.";
    if (types.includes('STALE_DATA') || status === 422) {
        return 'The pull request has probably moved on, and its next run will try again.';
    }
    if (status === 401)
        return 'github-token is not valid.';
    if (status !== 403 && status !== 404 && !types.includes('FORBIDDEN')) {
        return 'Run the job again later.';
    }
    if (isFork)
        return FORK_ADVICE;
    const scopes = new Set(features.map((feature) => (feature === 'autofix' ? 'contents' : 'pull-requests')));
    return `Grant the job ${[...scopes].map((scope) => `"${scope}: write"`).join(' and ')}.`;
}
/** Returns the one warning, if anything could not be done. */
async function publish(token, pull, { comment, suggestions, fixes }) {
    const operations = new Map();
    if (comment)
        operations.set('comment', (octokit) => keepComment(octokit, pull, comment));
    if (suggestions.length > 0) {
        operations.set('suggest', (octokit) => suggest(octokit, pull, suggestions));
    }
    // Last, since it moves the head that the others speak of.
    if (fixes.length > 0)
        operations.set('autofix', (octokit) => commitToHead(octokit, pull, fixes));
    const client = new Client(token);
    const failures = new Map();
    for (const [feature, operation] of operations) {
        const failure = client.hasTime
            ? await client.attempt(operation)
            : { message: 'the time was up' };
        if (failure)
            failures.set(feature, failure);
    }
    const [first] = failures.values();
    if (!first)
        return undefined;
    const features = [...failures.keys()];
    const answer = (0,wording/* quoted */.TL)(first.message.replaceAll(token, '***').replace(/\s+/g, ' '));
    const message = `${(0,wording/* listed */.KE)(features)} could not be done. GitHub's API answered ${first.status ? `${first.status}, ` : ''}${answer}.`;
    return (0,diagnostic/* warning */.$e)('github-api', message, { hint: adviceFor(first, features, pull) });
}

// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/outputs/drift.ts
var drift = __webpack_require__(4157);
// EXTERNAL MODULE: ./src/tables/table.ts + 4 modules
var table = __webpack_require__(8051);
// EXTERNAL MODULE: ./src/tables/test.ts
var test = __webpack_require__(4821);
;// CONCATENATED MODULE: ./src/tables/changes.ts
// What a change to the tables does to the tests, for reviewers.




function differences(then, now, port) {
    const cells = test/* COLUMNS */.cZ[now.table.layout.kind].map((field) => ({
        field,
        found: then.table.grammar.cell(then.test, field),
        wanted: now.table.grammar.cell(now.test, field),
    }));
    const ports = { field: 'port', found: String(then.test.port), wanted: String(port) };
    const hasPorts = then.test.port > 0 && port > 0;
    return [...cells, ...(hasPorts ? [ports] : [])].filter(({ found, wanted }) => found !== wanted);
}
function addition({ timeout }, port) {
    const details = [timeout && `timeout ${timeout}`, port > 0 ? `port ${port}` : ''].filter(Boolean);
    return ['added', ...details].join(', ');
}
function testChanges(base, head) {
    const keyOf = ({ table, test }) => `${table.file}\0${test.name}`;
    const earlier = (0,collections/* groupBy */.$z)((0,table/* rowsOf */.R)(base.tables).reverse(), keyOf);
    const faulty = new Set([...base.tables, ...head.tables].flatMap((table) => table.faulty));
    const changes = [];
    const note = ({ table, test }, change) => {
        if (change)
            changes.push({ file: table.file, test: test.name, change });
    };
    for (const now of (0,table/* rowsOf */.R)(head.tables)) {
        const then = earlier.get(keyOf(now))?.pop();
        const port = head.newPorts.get(now.test) ?? now.test.port;
        if (!then)
            note(now, addition(now.test, port));
        else if (!faulty.has(now.test) && !faulty.has(then.test)) {
            note(now, (0,drift/* describeChange */.uQ)(differences(then, now, port)));
        }
    }
    // A table that cannot be read has not lost its tests.
    for (const then of [...earlier.values()].flat().reverse()) {
        if (!head.unreadable.includes(then.table.file))
            note(then, 'removed');
    }
    return changes;
}

// EXTERNAL MODULE: ./src/tasks/plan.ts + 6 modules
var tasks_plan = __webpack_require__(5628);
;// CONCATENATED MODULE: ./src/action/pull-request.ts
// Decides what goes onto the pull request. github/ then puts it there.











async function changeListings({ history, plan }) {
    const base = plan && (await history?.base());
    if (!plan || !base || base instanceof invalid/* Invalid */.WO)
        return [];
    const changes = testChanges((await (0,tasks_plan/* planAlone */.bj)(base)).tables, plan.tables);
    const rows = changes.map(({ test, file, change }) => [test, change, file]);
    const columns = ['Test', 'Change', 'Table'];
    return rows.length > 0 ? [{ title: 'What this does to the tests', columns, rows }] : [];
}
async function commentFor(review) {
    const { inputs, report, fix, event } = review;
    // Steps that check different paths each keep a comment of their own.
    const scope = [inputs['working-directory'], ...inputs.paths].join('\n');
    const id = (0,external_node_crypto_.createHash)('sha256').update(scope).digest('hex').slice(0, 12);
    // The runner masks secrets in logs and summaries, but not in a comment, so tests' output stays out.
    const diagnostics = report.diagnostics.map((each) => ({ ...each, output: undefined }));
    const shown = { ...report, diagnostics, listings: await changeListings(review) };
    return {
        marker: scope === '.' ? '<!-- cmake-rig -->' : `<!-- cmake-rig ${id} -->`,
        text: await (0,markdown/* printMarkdown */.xE)(shown, { fix, filesUrl: event.filesUrl, limit: COMMENT_LIMIT }),
        mayCreate: inputs.comment === 'always' || (0,report_report/* hasErrors */.Cs)(report),
    };
}
/** Generated from the head, since the merge has changes that the branch lacks. */
async function fixesFor({ inputs, pull, history, plan, }) {
    if (!inputs.autofix || !history || !plan?.rewrites.length || (0,tasks_plan/* isBlocked */.lT)(plan))
        return [];
    if (pull.isFork)
        return new invalid/* Invalid */.WO("a fork's branch cannot be written to");
    const head = await history.at(pull.headSha);
    if (head instanceof invalid/* Invalid */.WO)
        return new invalid/* Invalid */.WO(`the head cannot be read (${head.reason})`);
    const settings = { ...head.settings, force: false, prune: false };
    const own = await (0,tasks_plan/* makePlan */.Cs)({ ...head, settings }, history);
    if (!('rewrites' in own) || (0,tasks_plan/* isBlocked */.lT)(own)) {
        return new invalid/* Invalid */.WO('the branch has findings that need a person');
    }
    return own.rewrites.length > 0
        ? own.rewrites
        : new invalid/* Invalid */.WO('the branch needs the base branch merged in first');
}
/** Under `pull_request_target`, the usual checkout is the base branch. */
async function checkedSomethingElse({ event, pull, history }) {
    if (process.env.GITHUB_EVENT_NAME !== 'pull_request_target' || !history)
        return false;
    const git = await history.git();
    return (await git.resolve('HEAD')) !== pull.headSha && !(await event.isMerge(git));
}
function notUpdated(cause) {
    return [(0,diagnostic/* warning */.$e)('github-api', `The pull request was not updated, as ${cause}.`)];
}
/** Returns at most one warning, or a notice of the commit that was made. */
async function updatePullRequest(review) {
    const { inputs, pull, report } = review;
    if (await checkedSomethingElse(review)) {
        return notUpdated('the checkout is not its code. Run on pull_request');
    }
    const comment = inputs.comment === 'never' ? undefined : await commentFor(review);
    const suggestions = inputs.suggest ? suggestionsFor(report.diagnostics) : [];
    const autofix = await fixesFor(review);
    const fixes = autofix instanceof invalid/* Invalid */.WO ? [] : autofix;
    if (comment || suggestions.length > 0 || fixes.length > 0) {
        const token = inputs['github-token'];
        if (!token)
            return notUpdated('github-token is empty');
        const failure = await publish(token, pull, { comment, suggestions, fixes });
        if (failure)
            return [failure];
    }
    if (autofix instanceof invalid/* Invalid */.WO) {
        return [
            (0,diagnostic/* warning */.$e)('github-api', autofix.about('autofix made no commit'), {
                hint: 'Run generate on the branch.',
            }),
        ];
    }
    const paths = (0,wording/* listed */.KE)(fixes.map(({ path }) => path));
    return paths ? [(0,diagnostic/* notice */.lm)('github-api', `autofix committed ${paths} to ${pull.headBranch}.`)] : [];
}


/***/ })

};
;