import { spawnSync } from 'node:child_process'
import http from 'node:http'
import { buffer, text } from 'node:stream/consumers'

export const TOKEN = 'ghs_0123456789abcdefTOKEN'
const BOT = { login: 'github-actions[bot]', type: 'Bot' }

/** The lines of a patch's new side, on which GitHub accepts a review comment. */
function commentable(patch = '') {
  return Array.from(patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)).flatMap(
    ([, start, count = 1]) =>
      Array.from({ length: Number(count) }, (_, index) => Number(start) + index),
  )
}

/** The part of GitHub's API that the action uses, on loopback, for one pull request. */
export class FakeGitHub {
  requests = []
  comments = []
  reviewComments = []
  commits = []
  files = []
  /** Answers in the server's place when it returns [status, body, headers], or 'hang'. */
  intercept = () => undefined
  /** As `intercept`, but after the request has had its effect. */
  afterwards = () => undefined

  /** Under a prefix, it lays its addresses out as GitHub Enterprise Server does. */
  constructor(head, prefix = '') {
    Object.assign(this, { head, prefix })
  }

  async start() {
    this.server = http.createServer(async (request, response) => {
      const url = new URL(request.url, this.url)
      const body = JSON.parse((await text(request)) || '{}')
      const call = `${request.method} ${url.pathname}`
      this.requests.push({ call, body, at: Date.now() })
      const isKnown = request.headers.authorization?.endsWith(TOKEN)
      const answer =
        this.intercept(call) ??
        (isKnown ? this.answer(call, url, body) : [401, { message: 'Bad credentials' }])
      if (answer === 'hang') return
      const [status, json, headers] = this.afterwards(call) ?? answer
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(json))
    })
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve))
    this.url = `http://127.0.0.1:${this.server.address().port}${this.prefix}`
    return this
  }

  stop() {
    this.server.closeAllConnections()
    this.server.close()
  }

  get writes() {
    return this.requests
      .map(({ call }) => call)
      .filter((call) => !call.startsWith('GET') && !call.endsWith('graphql'))
  }

  page(url, items) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
    const page = Number(url.searchParams.get('page') ?? 1)
    url.searchParams.set('page', page + 1)
    return [
      200,
      items.slice((page - 1) * size, page * size),
      page * size < items.length ? { link: `<${url}>; rel="next"` } : {},
    ]
  }

  answer(call, url, body) {
    const route = call.replace(`${this.prefix}/repos/acme/kernels`, '')
    const invalid = (message) => [422, { message: 'Validation Failed', errors: [message] }]
    if (body.body?.length > 65_536) return invalid('Body is too long (maximum is 65536 characters)')
    if (route === 'GET /issues/7/comments') return this.page(url, this.comments)
    if (route === 'GET /pulls/7') return [200, { head: { sha: this.head } }]
    if (route === 'GET /pulls/7/files') return this.page(url, this.files)
    if (route === 'GET /pulls/7/comments') return this.page(url, this.reviewComments)
    if (route === 'POST /issues/7/comments')
      return [
        201,
        { id: this.comments.push({ id: this.comments.length + 1, user: BOT, body: body.body }) },
      ]
    if (route.startsWith('PATCH /issues/comments/')) {
      return [
        200,
        Object.assign(this.comments[Number(route.split('/').pop()) - 1], { body: body.body }),
      ]
    }
    if (route === 'POST /pulls/7/reviews') {
      const isInDiff = ({ path, line, side }) =>
        side === 'RIGHT' &&
        commentable(this.files.find(({ filename }) => filename === path)?.patch).includes(line)
      if (body.event !== 'COMMENT' || body.commit_id !== this.head)
        return invalid('The review would stay pending, or is for another commit')
      if (!body.comments.every(isInDiff)) return invalid('Line could not be resolved')
      return [200, { id: this.reviewComments.push(...body.comments) }]
    }
    if (call === `POST ${this.prefix.replace('/v3', '')}/graphql`) return [200, this.graphql(body)]
    return [404, { message: 'Not Found' }]
  }

  graphql({ query, variables }) {
    if (query.includes('viewer')) return { data: { viewer: { login: BOT.login } } }
    if (query.includes('qualifiedName')) {
      const last = this.commits.at(-1)
      const target = {
        messageHeadline: last?.message.headline ?? 'change',
        parents: { nodes: [{ oid: last?.expectedHeadOid }] },
      }
      return { data: { repository: { ref: { target } } } }
    }
    if (variables.input.expectedHeadOid !== this.head) {
      return {
        errors: [{ type: 'STALE_DATA', message: 'Expected branch to point to another commit' }],
      }
    }
    this.commits.push(variables.input)
    this.head = 'f'.repeat(40)
    return { data: { createCommitOnBranch: { commit: { oid: this.head } } } }
  }
}

/** A private repository on loopback. The real git answers, but only to those who have the token. */
export class GitServer {
  /** How many requests came without the token. */
  refused = 0
  /** How many times a client connected to fetch. */
  fetches = 0

  constructor(origin) {
    this.origin = origin
  }

  async start() {
    this.server = http.createServer(async (request, response) => {
      const input = await buffer(request)
      if (request.headers.authorization !== `basic ${btoa(`x-access-token:${TOKEN}`)}`) {
        this.refused++
        return response.writeHead(403).end()
      }
      if (request.method === 'GET') this.fetches++
      const url = new URL(request.url, this.url)
      const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: this.origin.path,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        PATH_INFO: url.pathname.replace('/acme/kernels', '/.git'),
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      }
      const { stdout } = spawnSync('git', ['http-backend'], { env, input })
      const end = stdout.indexOf('\r\n\r\n')
      const [, type] = /^Content-Type: (.*)/m.exec(stdout.toString('latin1', 0, end))
      response.writeHead(200, { 'content-type': type }).end(stdout.subarray(end + 4))
    })
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve))
    this.url = `http://127.0.0.1:${this.server.address().port}`
    return this
  }

  /** Makes this server the origin of a checkout. */
  serve(workspace) {
    workspace.git('remote', 'set-url', 'origin', `${this.url}/acme/kernels`)
    return workspace
  }

  stop() {
    this.server.closeAllConnections()
    this.server.close()
  }
}
