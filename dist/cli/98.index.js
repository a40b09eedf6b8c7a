"use strict";
exports.id = 98;
exports.ids = [98];
exports.modules = {

/***/ 9098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WorkflowEvent: () => (/* binding */ WorkflowEvent)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3285);
// What started the workflow. This reads the payload itself, as @actions/github is slow to load.

class WorkflowEvent {
    payload = JSON.parse(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .files */ .aq.read(process.env.GITHUB_EVENT_PATH ?? '') || '{}');
    repository = process.env.GITHUB_REPOSITORY ?? '';
    server = process.env.GITHUB_SERVER_URL || 'https://github.com';
    get pullRequest() {
        const { number = 0, head } = this.payload.pull_request ?? {};
        if (!head?.sha)
            return undefined;
        const [owner = '', repo = ''] = this.repository.split('/');
        const isFork = head.repo?.full_name !== this.repository;
        return { owner, repo, number, headSha: head.sha, headBranch: head.ref ?? '', isFork };
    }
    /** What a file's path is appended to, to link to it. */
    get filesUrl() {
        const commit = this.pullRequest?.headSha ?? process.env.GITHUB_SHA;
        return commit && `${this.server}/${this.repository}/blob/${commit}`;
    }
    /** Whether the checkout is GitHub's test merge of the pull request. */
    async isMerge(git) {
        const [, second] = await git.parents();
        return second !== undefined && second === this.pullRequest?.headSha;
    }
    async base(git) {
        const { pull_request: pull, merge_group: group, before, repository } = this.payload;
        // The merge can have been made from a later commit of the base branch than the payload names.
        if (pull) {
            return ((await this.isMerge(git)) ? (await git.parents())[0] : pull.base?.sha) ?? 'HEAD';
        }
        if (!before || /[^0]/.test(before))
            return group?.base_sha ?? before ?? 'HEAD';
        // A new branch has no "before".
        return repository?.default_branch ? `origin/${repository.default_branch}` : 'HEAD';
    }
    /** Lets git fetch from a checkout that saved no credentials. The empty value drops any that it did. */
    fetchSettings(token) {
        if (!token)
            return [];
        const key = `http.${this.server}/.extraheader`;
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
        return [
            [key, ''],
            [key, header],
        ];
    }
}


/***/ })

};
;