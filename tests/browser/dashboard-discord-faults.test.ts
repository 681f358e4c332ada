import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { textOf, useProduct } from './dashboard-support';

describeInBrowser('When Discord refuses', () => {
  const product = useProduct();
  const banned = () => product.sandbox.guild({}).banned;

  it('a pardon whose unban failed says why, and can be tried again', async () => {
    const { sandbox } = product;
    sandbox.editRole({ role: 'bot', grant: ['BanMembers'] });
    await product.configure({ ladder: [{ strikes: 1, action: 'ban' }] });
    await product.offend('oh fuck', { author: 'trusted' });
    sandbox.editRole({ role: 'bot', revoke: ['BanMembers'] });
    const page = await product.open('?tab=logs');
    await page.getByRole('button', { name: 'Pardon trusted' }).click();
    await expect.poll(textOf(page)).toContain('Lifting the ban failed. Bleep lacks Ban Members.');
    expect(banned()).toHaveLength(1);

    sandbox.editRole({ role: 'bot', grant: ['BanMembers'] });
    await page.getByRole('button', { name: 'Try the pardon of trusted again' }).click();
    await expect.poll(textOf(page)).not.toContain('Lifting the ban failed');
    expect(banned()).toEqual([]);
  });

  it('an open dashboard says that it is waiting, and until when', async () => {
    const { sandbox } = product;
    const page = await product.open('?tab=logs');
    onTestFinished(() => sandbox.clearFailures());
    sandbox.failRequests({ status: 429, method: 'DELETE', path: '/messages/', retryAfter: 1_337 });
    sandbox.sendMessage({ author: 'member', content: 'oh fuck' });
    await expect
      .poll(textOf(page))
      .toMatch(/Waiting for Discord .* hold back one kind of request.* It tries again at/);
  });
});
